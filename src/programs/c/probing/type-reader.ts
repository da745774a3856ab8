import { arrayOf, type Container, type CType, type Field, type Scalar } from '../types';
import { hasFlag, type Metadata, type Node } from './metadata';

const SCALARS: Record<string, Scalar['kind']> = {
  DW_ATE_boolean: 'bool',
  DW_ATE_float: 'float',
  DW_ATE_signed_char: 'char',
  DW_ATE_unsigned_char: 'char',
};

const CONTAINERS: [RegExp, Container['kind']][] = [
  [/^vector<bool,/, 'bits'],
  [/^vector</, 'vector'],
  [/^deque</, 'deque'],
  [/^list</, 'list'],
  [/^(multi)?(set|map)</, 'tree'],
  [/^unordered_(multi)?(set|map)</, 'hash'],
];

const opaque = (name: string, size: number): CType => ({ kind: 'opaque', name, size });
const bytesIn = (bits: string = '0'): number => Math.floor(Number(bits) / 8);

/** Turns the types in a file's debug information into our own. */
export class TypeReader {
  private readonly metadata: Metadata;
  private readonly known = new Map<string | undefined, CType>();

  constructor(metadata: Metadata) {
    this.metadata = metadata;
  }

  read(id?: string): CType {
    const type = this.known.get(id) ?? this.convert(this.metadata.get(id));
    this.known.set(id, type);
    return type;
  }

  private convert(node: Node): CType {
    const { name = '', baseType, encoding = '', elements } = node.fields;
    const tag = node.fields.tag?.replace(/^DW_TAG_|_type$/g, '') ?? '';
    const size = bytesIn(node.fields.size);
    if (node.kind === 'DIBasicType' && size > 0 && size <= 8)
      return {
        kind: SCALARS[encoding] ?? 'integer',
        name,
        size,
        isSigned: encoding.startsWith('DW_ATE_signed'),
      };
    if (/^(pointer|(rvalue_)?reference)$/.test(tag)) {
      const isReference = tag !== 'pointer' || hasFlag(node, 'ObjectPointer');
      return {
        kind: 'pointer',
        name: '*',
        size: 4,
        target: () => this.read(baseType),
        isReference,
      };
    }
    if (/^(typedef|const|volatile|restrict)$/.test(tag)) {
      const type = this.read(baseType);
      type.name ||= name;
      return type;
    }
    if (tag === 'array')
      return this.metadata
        .list(elements)
        .reduceRight(
          (element, { fields: { count } }) =>
            arrayOf(element, Math.max(Number(count) || 0, 0), count),
          this.read(baseType),
        );
    if (tag === 'enumeration') {
      const names = new Map(
        this.metadata.list(elements).map(({ fields }) => [Number(fields.value), fields.name ?? '']),
      );
      return { kind: 'integer', name, size, isSigned: true, names };
    }
    if (!/^(structure|class)$/.test(tag) || hasFlag(node, 'FwdDecl'))
      return opaque(name || tag, size);
    const file = this.metadata.fileOf(node);
    if (file.startsWith('usr/')) return this.fromLibrary(node, size);
    return {
      kind: 'struct',
      name,
      size,
      fields: this.fieldsOf(node),
      isPolymorphic: !!node.fields.vtableHolder,
      origin: `${file}:${node.fields.line}:${name}:${size}`,
    };
  }

  /** Those of its base classes come first. */
  private fieldsOf({ fields }: Node): Field[] {
    return this.metadata.list(fields.elements).flatMap((member) => {
      const { tag, name = '', baseType, size } = member.fields;
      const isData =
        /member|inheritance/.test(tag ?? '') &&
        !hasFlag(member, 'StaticMember') &&
        !hasFlag(member, 'Artificial') &&
        !hasFlag(member, 'Virtual');
      if (!isData) return [];
      const offset = bytesIn(member.fields.offset);
      let type = this.read(baseType);
      if (hasFlag(member, 'BitField') && 'isSigned' in type) {
        const first = Number(member.fields.offset ?? 0) % 8;
        type = {
          ...type,
          size: Math.ceil((first + Number(size)) / 8),
          bits: [first, Number(size)],
        };
      }
      if (name || type.kind !== 'struct') return { name: name || type.name, offset, type };
      return type.fields.map((field) => ({ ...field, offset: offset + field.offset }));
    });
  }

  private fromLibrary(node: Node, size: number): CType {
    const { name: fullName = '', templateParams } = node.fields;
    const name = fullName.replace(/<.*/, '');
    const [first, second] = this.metadata.list(templateParams).map(({ fields }) => fields);
    const tuple = (fields: Field[]): CType => ({
      kind: 'tuple',
      name: 'tuple',
      size,
      fields,
      origin: fullName,
    });

    if (fullName.startsWith('basic_string<char,')) return { kind: 'string', name: 'string', size };
    if (name === 'pair')
      return tuple(this.fieldsOf(node).filter(({ name }) => /^(first|second)$/.test(name)));
    if (name === 'tuple') return tuple(this.leavesOf(node));
    if (name === 'array')
      return arrayOf(this.read(first?.type), Number(second?.value?.replace(/^i\d+ /, '')));
    // An adaptor begins with the container that it wraps.
    if (/^(stack|queue|priority_queue)$/.test(name)) return { ...this.read(second?.type), name };
    if (/^(unique|shared)_ptr$/.test(name)) {
      const target = (): CType => {
        const type = this.read(first?.type);
        return type.kind === 'array' && !type.length ? type.element : type;
      };
      return { kind: 'pointer', name, size, target, isReference: false };
    }
    const [, kind] = CONTAINERS.find(([pattern]) => pattern.test(fullName)) ?? [];
    if (!kind) return opaque(name, size);
    const holds = name.endsWith('map') ? 'map' : name.endsWith('set') ? 'set' : 'list';
    // A container's last parameter is the allocator of its elements.
    const allocator = this.metadata.get(this.metadata.list(templateParams).at(-1)?.fields.type);
    const [allocated] = this.metadata.list(allocator.fields.templateParams);
    return { kind, name, size, holds, element: () => this.read(allocated?.fields.type) };
  }

  /** A tuple keeps each of its values in a base class of its one member. */
  private leavesOf(node: Node, from: number = 0): Field[] {
    return this.metadata
      .list(node.fields.elements)
      .flatMap(({ fields: { tag, name, baseType, offset } }) => {
        if (name === '__value_')
          return { name, offset: from + bytesIn(offset), type: this.read(baseType) };
        if (name !== '__base_' && tag !== 'DW_TAG_inheritance') return [];
        let inner = this.metadata.get(baseType);
        while (inner.fields.tag === 'DW_TAG_typedef')
          inner = this.metadata.get(inner.fields.baseType);
        return this.leavesOf(inner, from + bytesIn(offset));
      });
  }
}
