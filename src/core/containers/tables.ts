/** Sets and maps whose keys are a problem's cells, as arrays with a place for each. */
import type { Cell } from '../maze';

type Sized = { readonly capacity: number };

export class CellSet {
  private readonly members: Uint8Array;

  constructor({ capacity }: Sized) {
    this.members = new Uint8Array(capacity);
  }

  has(cell: Cell): boolean {
    return this.members[cell] === 1;
  }

  add(cell: Cell): void {
    this.members[cell] = 1;
  }

  delete(cell: Cell): void {
    this.members[cell] = 0;
  }
}

/** Maps cells to any numbers. */
export class CellMap {
  /** 0 for no value, a small count plus one, or -1 for any other number, which is in `others`. */
  private readonly counts: Int32Array;
  private others: Map<Cell, number> | undefined = undefined;

  constructor({ capacity }: Sized) {
    this.counts = new Int32Array(capacity);
  }

  has(cell: Cell): boolean {
    return this.counts[cell] !== 0;
  }

  /** NaN for a cell that is not in the map. */
  get(cell: Cell): number {
    const count = this.counts[cell];
    return count > 0 ? count - 1 : (this.others?.get(cell) ?? NaN);
  }

  set(cell: Cell, value: number): void {
    const isCount = (value & 0x3fffffff) === value;
    this.counts[cell] = isCount ? value + 1 : -1;
    if (!isCount) (this.others ??= new Map()).set(cell, value);
  }
}

/** Maps cells to cells. */
export class CellLinks {
  /** Each is kept plus one, so that a fresh array of zeros is an empty map. */
  private readonly links: Int32Array;

  constructor({ capacity }: Sized) {
    this.links = new Int32Array(capacity);
  }

  has(cell: Cell): boolean {
    return this.links[cell] > 0;
  }

  /** -1 for a cell that is not in the map. */
  get(cell: Cell): Cell {
    return this.links[cell] - 1;
  }

  set(cell: Cell, other: Cell): void {
    this.links[cell] = other + 1;
  }
}
