import type { Cell, Maze } from '../core/maze';

/** "(3,4)". A figure with a ring numbers its cells from the ring, so it passes a shift of 1. */
export function cellName(maze: Maze, cell: Cell, shift: number = 0): string {
  const { row, col } = maze.positionOf(cell);
  return `(${row + shift},${col + shift})`;
}
