import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';
import { GaveUp } from '../tracing/trace';

export function solve({ maze, directions, trace }: Task): Route {
  const limit = 4; // a real limit is 1,000 or more
  // Should be: const limit = maze.rows * maze.cols;
  const marked = new Set<Cell>();
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
    if (route.length === limit) throw new GaveUp('depth'); // @clear
    marked.add(here); // @advance
    route.push(here); // @advance
    trace.advance(here);
    if (here === maze.exit) return true; // found @found
    for (const direction of directions) {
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
