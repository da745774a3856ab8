import type { Route } from '../method';
import { padded } from '../padded';
import type { Task } from '../tracing/table';
import { prepareTable } from './prepare-table';
import { walkDown } from './walk-down';

export function countSteps({ maze, directions, trace }: Task): Route {
  const table = prepareTable(maze, trace); // @addRing @blockWalls @clearOpen
  const start = padded(maze, maze.entrance);
  function search(row: number, col: number, steps: number): void {
    table[row][col] = steps; // @write
    trace.write(row, col, steps);
    for (let i = 0; i < directions.length; i++) {
      const r = row + directions[i].row; // @blocked @seen @clear
      const c = col + directions[i].col; // @blocked @seen @clear
      const isStart = r === start.row && c === start.col; // the guard @blocked
      const count = table[r][c]; // never out of bounds: the ring is there @seen
      const isBetter = count === 0 || count > steps + 1; // @seen
      trace.compare(r, c, isStart, isBetter);
      if (isBetter && !isStart) search(r, c, steps + 1);
    }
    trace.leave(row, col);
  }
  search(start.row, start.col, 0);
  return walkDown(table, maze, directions, trace); // found, or no route @descend @found @no-route
}
