import { waysBack, type Direction } from '../directions';
import type { Cell, Maze } from '../maze';
import { padded, unpadded } from '../padded';
import type { TableTrace } from '../tracing/table';

/** Reads the route off a finished table, from the exit backwards. */
export function walkDown(
  table: number[][],
  maze: Maze,
  directions: Direction[],
  trace: TableTrace,
): Cell[] | null {
  let { row, col } = padded(maze, maze.exit);
  const reached = table[row][col] > 0 || maze.exit === maze.entrance;
  if (!reached) return null; // no route @no-route
  const ways = waysBack(directions);
  const backwards: Cell[] = [];
  for (let steps = table[row][col]; steps > 0; steps--) {
    backwards.push(unpadded(maze, row, col)); // @descend
    trace.descend(row, col);
    for (const direction of ways) {
      if (table[row + direction.row][col + direction.col] === steps - 1) {
        row += direction.row;
        col += direction.col;
        break;
      }
    }
  }
  return [maze.entrance, ...backwards.reverse()]; // found @found
}
