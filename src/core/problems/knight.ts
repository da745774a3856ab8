import type { Offset } from '../directions';
import { NOWHERE, type Cell, type Maze } from '../maze';
import { Variation } from './variation';

/** Clockwise, from the first that is south of east. */
export const KNIGHT_MOVES: Offset[] = [
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
].map(([row, col]) => ({ row, col }));

/** A knight jumps over walls, and could jump over the maze's ring too. */
export class Jumping extends Variation<Maze> {
  override step(cell: Cell, jump: Offset): Cell {
    const from = this.base.positionOf(cell);
    const to = { row: from.row + jump.row, col: from.col + jump.col };
    return this.base.contains(to) ? this.base.step(cell, jump) : NOWHERE;
  }
}
