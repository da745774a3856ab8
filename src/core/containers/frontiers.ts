import type { Cell } from '../maze';

/** Which waiting cell is taken next: the oldest, the newest, or the one with the lowest priority. */
export type Discipline = 'queue' | 'pile' | 'ranking';

export interface Watcher {
  added(cell: Cell, priority?: number, tie?: number): void;
  taken(cell: Cell): void;
}

/** Cells that are waiting their turn. One may be there more than once. */
export abstract class Frontier {
  abstract readonly discipline: Discipline;
  size = 0;
  /** Told of each change, so that a figure shows what is really here. */
  watcher: Watcher | undefined = undefined;

  isEmpty(): boolean {
    return this.size === 0;
  }

  take(): Cell {
    if (this.size === 0) throw new RangeError('There is nothing to take.');
    this.size--;
    const cell = this.remove();
    this.watcher?.taken(cell);
    return cell;
  }

  abstract add(cell: Cell, priority: number): void;
  /** The cells, in the order in which they would be taken. */
  abstract inOrder(): Cell[];
  /** Called once `size` has gone down. */
  protected abstract remove(): Cell;
}

/** First in, first out. */
export class CellQueue extends Frontier {
  readonly discipline = 'queue';
  /** A ring, whose length is a power of two. */
  private cells = new Int32Array(16);
  private front = 0;

  add(cell: Cell): void {
    if (this.size === this.cells.length) this.grow();
    this.cells[(this.front + this.size++) & (this.cells.length - 1)] = cell;
    this.watcher?.added(cell);
  }

  inOrder(): Cell[] {
    const { cells, front } = this;
    return Array.from({ length: this.size }, (_, place) => cells[(front + place) % cells.length]);
  }

  protected remove(): Cell {
    const cell = this.cells[this.front];
    this.front = (this.front + 1) & (this.cells.length - 1);
    return cell;
  }

  private grow(): void {
    // The ring written twice over still reads rightly from `front`.
    const cells = new Int32Array(2 * this.size);
    cells.set(this.cells);
    cells.set(this.cells, this.size);
    this.cells = cells;
  }
}

/** Last in, first out. */
export class CellStack extends Frontier {
  readonly discipline = 'pile';
  private readonly cells: Cell[] = [];

  add(cell: Cell): void {
    this.size = this.cells.push(cell);
    this.watcher?.added(cell);
  }

  inOrder(): Cell[] {
    return this.cells.toReversed();
  }

  protected remove(): Cell {
    return this.cells.pop() as Cell;
  }
}
