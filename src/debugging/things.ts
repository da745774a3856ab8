import { UNSET, type Kind } from './events';

export type Value = number | string | boolean | null | Thing;

/** Rows and columns, each from the first to one past the last. */
export type Box = Record<'top' | 'left' | 'bottom' | 'right', number>;

/** Anything that holds other values, as it is at the step that its recording is on. */
export class Thing {
  readonly kind: Kind;
  /** The language's name for its type, or a word's text. */
  readonly type: string;
  /** The step at which it first appears. */
  readonly born: number;
  /** The length of an array whose length is fixed. If it has fewer items, the last stands for the rest. */
  capacity?: number;
  /** For such an array of rows, the part of it that the program uses. See used-part.ts. */
  used?: Box;
  /** A set, a map or a record may have gaps. */
  items: (Value | undefined)[] = [];
  keys: (Value | undefined)[] = [];
  /** Everything that happens to it, in order. */
  readonly changes: Change[] = [];
  readonly indexings: Indexing[] = [];

  constructor(kind: Kind, type: string, born: number) {
    this.kind = kind;
    this.type = type;
    this.born = born;
  }

  /** How many items a fixed array has room for. One that has been given more room has all its items. */
  get room(): number {
    return Math.max(this.capacity ?? 0, this.items.length);
  }

  /** A list's fields are its indexes. */
  field(name: string): Value | undefined {
    return this.items[this.kind === 'list' ? Number(name) : this.keys.indexOf(name)];
  }

  /** Its items with their keys, less the gaps. */
  entries(): [key: Value | undefined, item: Value, place: number][] {
    const entries: ReturnType<Thing['entries']> = [];
    this.items.forEach(
      (item, place) => item !== undefined && entries.push([this.keys[place], item, place]),
    );
    return entries;
  }
}

/** A call's variables. The type is the function's name, which is empty for a file's globals. */
export class Call extends Thing {
  file = '';
  caller?: Call;
  callerLine = 0;
  depth = 0;
  lastStep = 0;
}

/** Some items in place of others. It is first to be seen at `step`. */
export interface Change {
  step: number;
  thing: Thing;
  place: number;
  /** One item for another, unless `added` is given. */
  item?: Value;
  old?: Value;
  key?: Value;
  oldKey?: Value;
  added?: Value[];
  removed?: (Value | undefined)[];
  /** Their keys, in a map that is kept in order. */
  addedKeys?: Value[];
  removedKeys?: (Value | undefined)[];
}

export interface Indexing {
  step: number;
  thing: Thing;
  row: number;
  col: number;
  writes: boolean;
}

export function isKind(value: Value | undefined, ...kinds: Kind[]): value is Thing {
  return value instanceof Thing && kinds.includes(value.kind);
}

export function isUnset(value: Value | undefined): boolean {
  return isKind(value, 'word') && value.type === UNSET;
}

/** The place of the first item whose step is at least this. */
export function firstFrom(sorted: { step: number }[], step: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle].step < step) low = middle + 1;
    else high = middle;
  }
  return low;
}
