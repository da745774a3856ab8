import { copyNumbers } from '../formats/rows';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/walk';

/** Erases each cell as it leaves, so that it can never walk back. */
export function walkErasing({ maze, directions, trace }: Task): Route {
  const grid = copyNumbers(maze);
  function firstOpenNeighbour(here: Cell): Cell | null {
    for (const direction of directions) {
      const next = maze.step(here, direction); // @blocked @seen @clear
      const blocked = grid[next] === 0; // @blocked
      const erased = grid[next] < 0; // @seen
      trace.look(next, blocked, erased);
      if (!blocked && !erased) return next; // @clear
    }
    return null;
  }
  const walk: Cell[] = [];
  let here = maze.entrance;
  while (true) {
    walk.push(here); // @walk
    trace.walk(here);
    if (here === maze.exit) return walk; // found @found
    const next = firstOpenNeighbour(here);
    if (next === null) return walk; // stuck @stuck
    grid[here] = -8; // @erase
    trace.erase(here, grid[here]);
    here = next;
  }
}
