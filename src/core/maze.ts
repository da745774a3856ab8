import type { Offset } from './directions';
import type { Problem } from './problem';

/** A cell is one integer, so that marks, stacks and queues can be typed arrays. */
export type Cell = number;

export interface Position {
  row: number;
  col: number;
}

export type End = 'entrance' | 'exit';

export const ENDS: readonly End[] = ['entrance', 'exit'];

/** A corner of the hidden ring. It is never open, and stands for a cell that is not there. */
export const NOWHERE: Cell = 0;

const IS_ENTRANCE = 1;
const IS_EXIT = 2;

/**
 * A rectangle of walls and open cells, with entrances and exits. Nothing changes a maze once it
 * is built. It is stored inside a hidden ring of wall, so a step off the edge is an ordinary cell
 * that is not open.
 */
export class Maze implements Problem {
  readonly rows: number;
  readonly cols: number;
  readonly entrances: readonly Cell[];
  readonly exits: readonly Cell[];
  /** The first of each, which in most mazes is the only one. */
  readonly entrance: Cell;
  readonly exit: Cell;
  /** By cell, what it costs to enter. Without it, every cell costs 1. */
  readonly costs?: Uint8Array;
  /** How a pasted maze wrote a wall, an open cell, the entrance and the exit. One that it lacked is empty. */
  readonly symbols?: readonly string[];
  /** One more than the largest cell: the length of an array indexed by cell. */
  readonly capacity: number;
  private readonly stride: number;
  private readonly open: Uint8Array;
  /** By cell, which ends it is. Only a maze with several needs it. */
  private readonly ends?: Uint8Array;

  /**
   * The ends are open whatever `open` says of them. It is either a test of each position or the
   * finished array by cell, which is quicker.
   */
  constructor(
    size: { rows: number; cols: number },
    ends: Record<End, Position | readonly Position[]>,
    open: Uint8Array | ((row: number, col: number) => boolean),
    costs?: Uint8Array,
  ) {
    const { rows, cols } = size;
    this.rows = rows;
    this.cols = cols;
    this.stride = cols + 2;
    this.capacity = (rows + 2) * this.stride;
    [this.entrances, this.exits] = ENDS.map((end) =>
      [ends[end]].flat().map(({ row, col }) => this.cellAt(row, col)),
    );
    this.entrance = this.entrances[0] ?? NOWHERE;
    this.exit = this.exits[0] ?? NOWHERE;
    this.ends = this.tableOfEnds(this.entrances, this.exits);
    this.costs = costs;

    const cells = typeof open === 'function' ? new Uint8Array(this.capacity) : open;
    for (let row = 0; typeof open === 'function' && row < rows; row++) {
      const first = this.cellAt(row, 0);
      for (let col = 0; col < cols; col++) cells[first + col] = +open(row, col);
    }
    for (const cell of this.entrances) cells[cell] = 1;
    for (const cell of this.exits) cells[cell] = 1;
    this.open = cells;
  }

  /** Gives a maze its methods back after it has been posted to or from a worker. */
  static revive(data: object): Maze {
    return Object.setPrototypeOf(data, Maze.prototype);
  }

  cellAt(row: number, col: number): Cell {
    return (row + 1) * this.stride + col + 1;
  }

  positionOf(cell: Cell): Position {
    const row = (cell / this.stride) | 0;
    return { row: row - 1, col: cell - row * this.stride - 1 };
  }

  step(cell: Cell, direction: Offset): Cell {
    return cell + direction.row * this.stride + direction.col;
  }

  /** The cells one step away, open or not, in the order given. */
  around(cell: Cell, directions: readonly Offset[]): Cell[] {
    return directions.map((direction) => this.step(cell, direction));
  }

  isOpen(cell: Cell): boolean {
    return this.open[cell] === 1;
  }

  isEntrance(cell: Cell): boolean {
    return this.ends ? (this.ends[cell] & IS_ENTRANCE) !== 0 : cell === this.entrance;
  }

  isExit(cell: Cell): boolean {
    return this.ends ? (this.ends[cell] & IS_EXIT) !== 0 : cell === this.exit;
  }

  costOf(_from: Cell, to: Cell): number {
    return this.costs ? this.costs[to] : 1;
  }

  cellOf(state: Cell): Cell {
    return state;
  }

  /** Whether it has one entrance, one exit and no costs. */
  isPlain(): boolean {
    return !this.ends && !this.costs;
  }

  contains({ row, col }: Position): boolean {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** A copy with these cells opened or walled up. */
  withOpen(cells: Iterable<Cell>, isOpen: boolean): Maze {
    const open = this.open.slice();
    for (const cell of cells) open[cell] = +isOpen;
    return Maze.revive({ ...this, open });
  }

  /** A copy with other ends, which must be open. The cells are shared, so it is quick at any size. */
  withEnds({
    entrance: entrances = this.entrances,
    exit: exits = this.exits,
  }: Partial<Record<End, readonly Cell[]>>): Maze {
    const [entrance = NOWHERE, exit = NOWHERE] = [entrances[0], exits[0]];
    const ends = this.tableOfEnds(entrances, exits);
    return Maze.revive({ ...this, entrances, exits, entrance, exit, ends });
  }

  withSymbols(symbols?: readonly string[]): Maze {
    return symbols === this.symbols ? this : Maze.revive({ ...this, symbols });
  }

  countOpen(): number {
    return this.open.reduce((count, value) => count + value, 0);
  }

  equals(other: Maze): boolean {
    return (
      this.rows === other.rows &&
      this.cols === other.cols &&
      this.entrance === other.entrance &&
      this.exit === other.exit &&
      this.symbols?.join('\n') === other.symbols?.join('\n') &&
      areSame(this.ends, other.ends) &&
      areSame(this.costs, other.costs) &&
      areSame(this.open, other.open)
    );
  }

  /** Rows of whatever `valueOf` says of each cell. */
  mapCells<Value>(valueOf: (cell: Cell, row: number, col: number) => Value): Value[][] {
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.cols }, (_, col) => valueOf(this.cellAt(row, col), row, col)),
    );
  }

  private tableOfEnds(entrances: readonly Cell[], exits: readonly Cell[]): Uint8Array | undefined {
    if (entrances.length === 1 && exits.length === 1) return undefined;
    const ends = new Uint8Array(this.capacity);
    for (const cell of entrances) ends[cell] |= IS_ENTRANCE;
    for (const cell of exits) ends[cell] |= IS_EXIT;
    return ends;
  }
}

function areSame(a?: Uint8Array, b?: Uint8Array): boolean {
  return a === b || (!!a && !!b && a.every((value, cell) => value === b[cell]));
}
