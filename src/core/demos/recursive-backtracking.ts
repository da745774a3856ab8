import { CellSet } from '../containers';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';

export function recurse({ maze, directions, trace }: Task): Route {
  const marked = new CellSet(maze);
  const route: Cell[] = [];

  /** Can the exit be reached from here? */
  function explore(here: Cell): boolean {
    marked.add(here); // @advance
    route.push(here); // @advance
    trace.advance(here, directions);
    if (here === maze.exit) return true; // found @found
    for (const direction of directions) {
      const next = maze.step(here, direction); // @blocked @seen @clear
      const blocked = !maze.isOpen(next); // @blocked
      const seen = marked.has(next); // @seen
      trace.look(next, blocked, seen);
      if (blocked || seen) continue; // @blocked @seen
      if (explore(next)) return true;
    }
    route.pop(); // a dead end: nothing is left to try @retreat
    trace.retreat(here);
    return false;
  }

  if (explore(maze.entrance)) return route;
  return null; // no route @no-route
}
