import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';
import { GaveUp } from '../tracing/trace';

export function solve({ maze, directions, trace }: Task): Route {
  const limit = 4; // Python's is 1,000
  // Should be: const limit = maze.rows * maze.cols;
  const marked = new Set<Cell>();
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
    if (route.length === limit) throw new GaveUp('depth');
    marked.add(here); // @advance
    route.push(here); // @advance
    trace.advance(here);
    if (here === maze.exit) return true; // found @found
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || marked.has(next)) continue;
      if (explore(next)) return true;
    }
    route.pop(); // @retreat
    trace.retreat(here);
    return false;
  }
  return explore(maze.entrance) ? route : null; // no route @no-route
}
