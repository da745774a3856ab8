import type { Route } from '../method';
import { padded } from '../padded';
import type { Task } from '../tracing/table';
import { prepareTable } from '../solvers/prepare-table';
import { walkDown } from '../solvers/walk-down';

export function countUnguarded({ maze, directions, trace }: Task): Route {
  const table = prepareTable(maze, trace); // @addRing @blockWalls @clearOpen
  const start = padded(maze, maze.entrance);
  function shouldEnter(row: number, col: number, steps: number): boolean {
    const isStart = false; // the guard belongs here @blocked
    const count = table[row][col]; // never out of bounds: the ring is there @seen
    const isBetter = count === 0 || count > steps + 1; // @seen
    trace.compare(row, col, isStart, isBetter);
    return isBetter && !isStart; // @blocked @seen @clear
  }
  function search(row: number, col: number, steps: number): void {
    table[row][col] = steps; // @write
    trace.write(row, col, steps);
    for (let i = 0; i < directions.length; i++) {
      const r = row + directions[i].row; // @blocked @seen @clear
      const c = col + directions[i].col; // @blocked @seen @clear
      if (shouldEnter(r, c, steps)) search(r, c, steps + 1);
    }
    trace.leave(row, col);
  }
  search(start.row, start.col, 0);
  return walkDown(table, maze, directions, trace); // found, or no route @descend @found @no-route
}
