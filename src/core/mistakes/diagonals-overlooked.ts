import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';

/** The exercise allows eight directions. The diagonals come last. */
export function solve({ maze, directions, trace }: Task): Route {
  const ways = directions.slice(0, 4);
  // Should be: const ways = directions.slice(0, 8);
  const marked = new Set<Cell>();
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
    marked.add(here); // @advance
    route.push(here); // @advance
    trace.advance(here);
    if (here === maze.exit) return true; // found @found
    for (const direction of ways) {
      const next = maze.step(here, direction); // @blocked @seen
      const blocked = !maze.isOpen(next); // @blocked
      const seen = marked.has(next); // @seen
      trace.look(next, blocked, seen);
      if (blocked || seen) continue; // @blocked @seen
      if (explore(next)) return true;
    }
    route.pop(); // @retreat
    trace.retreat(here);
    return false;
  }
  return explore(maze.entrance) ? route : null; // no route @no-route
}
