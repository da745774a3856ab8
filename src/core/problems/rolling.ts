import type { Offset } from '../directions';
import { NOWHERE, type Cell, type Maze } from '../maze';
import { Variation } from './variation';

/**
 * For each cell, the sum of `worth` over the cells that a ball passes through as it rolls from there
 * by `stride`. Each is found from its neighbour's, so no corridor is rolled along twice.
 */
function rollsBy(maze: Maze, stride: number, worth: (cell: Cell) => number): Uint16Array {
  const sums = new Uint16Array(maze.capacity);
  for (let count = 0; count < maze.capacity; count++) {
    const cell = stride < 0 ? count : maze.capacity - 1 - count;
    const next = cell + stride;
    if (maze.isOpen(cell) && maze.isOpen(next)) sums[cell] = worth(next) + sums[next];
  }
  return sums;
}

/** A move goes on until a wall or the edge stops it, and costs all the cells that it enters. */
export class Rolling extends Variation<Maze> {
  private readonly lengths = new Map<number, Uint16Array>();
  private readonly costs = new Map<number, Uint16Array>();

  override step(cell: Cell, direction: Offset): Cell {
    const stride = this.base.step(0, direction);
    const length = this.table(this.lengths, stride, () => 1)[cell];
    return length > 0 ? cell + length * stride : NOWHERE;
  }

  override costOf(from: Cell, to: Cell): number {
    const maze = this.base;
    const [start, end] = [maze.positionOf(from), maze.positionOf(to)];
    const [row, col] = [end.row - start.row, end.col - start.col];
    if (!maze.costs || to === NOWHERE) return Math.max(Math.abs(row), Math.abs(col));
    const stride = maze.step(0, { row: Math.sign(row), col: Math.sign(col) });
    return this.table(this.costs, stride, (cell) => maze.costOf(cell, cell))[from];
  }

  private table(
    tables: Map<number, Uint16Array>,
    stride: number,
    worth: (cell: Cell) => number,
  ): Uint16Array {
    if (!tables.has(stride)) tables.set(stride, rollsBy(this.base, stride, worth));
    return tables.get(stride) as Uint16Array;
  }
}
