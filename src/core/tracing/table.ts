import type { Cell } from '../maze';
import type { TaskFor } from '../method';
import { Look, Trace, type Family } from './trace';

export const Verb = {
  ...Look,
  addRing: 3,
  blockWalls: 4,
  clearOpen: 5,
  write: 6,
  leave: 7,
  descend: 8,
} as const;

/** For a search that writes counts in a table with a ring round it. Places are in that table. */
export class TableTrace extends Trace {
  private table: number[][] = [];

  addRing(table: number[][]): void {
    this.prepared(Verb.addRing, table);
  }

  blockWalls(table: number[][]): void {
    this.prepared(Verb.blockWalls, table);
  }

  clearOpen(table: number[][]): void {
    this.prepared(Verb.clearOpen, table);
  }

  /** A call with these arguments has written in its cell. What it wrote is read from the table. */
  write(row: number, col: number, steps: number): void {
    this.push(Verb.write, this.cellAt(row, col), Number(this.table[row]?.[col]), Number(steps));
  }

  /** A neighbour is tried. It is passed over if it is the entrance, or if this way is no better. */
  compare(row: number, col: number, isStart: boolean, isBetter: boolean): void {
    if (this.details) this.look(this.cellAt(row, col), isStart, !isBetter);
  }

  /** A call returns. */
  leave(row: number, col: number): void {
    this.pop(Verb.leave, this.cellAt(row, col));
  }

  /** A cell joins the route on the way down the counts. */
  descend(row: number, col: number): void {
    this.sink?.note(Verb.descend, this.cellAt(row, col));
  }

  private cellAt(row: number, col: number): Cell {
    return this.maze.cellAt(row - 1, col - 1);
  }

  private prepared(verb: number, table: number[][]): void {
    this.table = table;
    const byCell = (_: unknown, cell: Cell): number => {
      const { row, col } = this.maze.positionOf(cell);
      return table[row + 1]?.[col + 1];
    };
    const copy = this.details && Float64Array.from({ length: this.maze.capacity }, byCell);
    this.sink?.note(verb, this.maze.entrance, copy);
  }
}

export type Task = TaskFor<TableTrace>;

export const TABLE: Family<TableTrace> = {
  name: 'table',
  Trace: TableTrace,
  verbs: Verb,
  visiting: [Verb.write],
};
