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
  private readonly keys: CellSet;
  private readonly values: Float64Array;

  constructor(problem: Sized) {
    this.keys = new CellSet(problem);
    this.values = new Float64Array(problem.capacity);
  }

  has(cell: Cell): boolean {
    return this.keys.has(cell);
  }

  /** NaN for a cell that is not in the map. */
  get(cell: Cell): number {
    return this.keys.has(cell) ? this.values[cell] : NaN;
  }

  set(cell: Cell, value: number): void {
    this.keys.add(cell);
    this.values[cell] = value;
  }
}

/** Maps cells to cells, in half the memory. */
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
