import type { Offset } from './directions';
import type { Cell, Maze } from './maze';

export type Estimate = (cell: Cell) => number;

/** By cell, the moves to the nearest exit if there were no walls. Two sweeps do, however many exits. */
function distances(maze: Maze, diagonal: boolean): Uint16Array {
  const table = new Uint16Array(maze.capacity).fill(maze.rows + maze.cols);
  for (const exit of maze.exits) table[exit] = 0;
  const row = maze.step(0, { row: 1, col: 0 });
  const behind = diagonal ? [1, row - 1, row, row + 1] : [1, row];
  for (const way of [1, -1]) {
    for (let count = 0; count < maze.capacity; count++) {
      const cell = way > 0 ? count : maze.capacity - 1 - count;
      if (!maze.contains(maze.positionOf(cell))) continue;
      for (const stride of behind)
        table[cell] = Math.min(table[cell], table[cell - way * stride] + 1);
    }
  }
  return table;
}

/**
 * The moves from a cell to the nearest exit if there were no walls: the Manhattan distance, or the
 * Chebyshev distance if a move can be diagonal. A knight covers three of the first in one move.
 */
export function estimator(maze: Maze, directions: readonly Offset[]): Estimate {
  const reach = Math.max(...directions.map(({ row, col }) => Math.abs(row) + Math.abs(col)));
  const diagonal = reach === 2;
  const exit = maze.positionOf(maze.exit);
  const table = maze.exits.length === 1 ? undefined : distances(maze, diagonal);
  const distance: Estimate = (cell) => {
    if (table) return table[cell];
    const { row, col } = maze.positionOf(cell);
    const rows = Math.abs(row - exit.row);
    const cols = Math.abs(col - exit.col);
    return diagonal ? Math.max(rows, cols) : rows + cols;
  };
  return reach > 2 ? (cell) => Math.ceil(distance(cell) / reach) : distance;
}
