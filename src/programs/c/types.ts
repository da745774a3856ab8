/** What the bytes at an address mean. */

interface Common {
  name: string;
  /** In bytes. It is 0 if that is not known until the program runs. */
  size: number;
}

export interface Field {
  name: string;
  offset: number;
  type: CType;
}

export interface Scalar extends Common {
  kind: 'integer' | 'char' | 'bool' | 'float';
  isSigned: boolean;
  /** An enum's names, by value. */
  names?: Map<number, string>;
  /** A bit field's first bit, and how many it has. */
  bits?: [first: number, count: number];
}

export interface Pointer extends Common {
  kind: 'pointer';
  /** A function, since a struct may point at its own type. */
  target(): CType;
  isReference: boolean;
}

export interface ArrayType extends Common {
  kind: 'array';
  element: CType;
  length: number;
  /** The variable in which the compiler keeps a length that is worked out as the program runs. */
  lengthIn?: string;
}

export interface Struct extends Common {
  kind: 'struct' | 'tuple';
  fields: Field[];
  /** Whether a pointer to it may lead to a larger class. */
  isPolymorphic?: boolean;
  /** Where it is defined, which tells apart two that have no name. */
  origin: string;
}

/** A container of the C++ library, by how it is laid out. See running/layouts.ts. */
export interface Container extends Common {
  kind: 'vector' | 'bits' | 'deque' | 'list' | 'tree' | 'hash';
  element(): CType;
  /** A map's elements are pairs of a key and a value. */
  holds: 'list' | 'set' | 'map';
}

export type CType =
  | Scalar
  | Pointer
  | ArrayType
  | Struct
  | Container
  | (Common & { kind: 'string' })
  | (Common & { kind: 'opaque' });

export function arrayOf(element: CType, length: number, lengthIn?: string): ArrayType {
  const name = element.name.replace(/(\[.*)?$/, `[${length || ''}]$1`);
  return { kind: 'array', name, size: element.size * length, element, length, lengthIn };
}

/** A type with each length that was left open filled in. */
export function withLengths(type: CType, lengths: Map<string, number>): CType {
  if (type.kind !== 'array' || type.size > 0) return type;
  return arrayOf(
    withLengths(type.element, lengths),
    lengths.get(type.lengthIn ?? '') ?? type.length,
  );
}

/** Each source file has its own copy of a type. An array of unknown length is like any other. */
export function areAlike(a: CType, b: CType): boolean {
  if (a.kind === 'array' && b.kind === 'array')
    return (a.length === b.length || !a.length || !b.length) && areAlike(a.element, b.element);
  if (a.kind === 'struct' && b.kind === 'struct') return a.origin === b.origin;
  return a.kind === b.kind && a.size === b.size;
}

export function alignmentOf(type: CType): number {
  if (type.kind === 'array') return alignmentOf(type.element);
  if ('fields' in type) return Math.max(1, ...type.fields.map((field) => alignmentOf(field.type)));
  return 'isSigned' in type ? type.size : 4;
}
