import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';

export function solve({ maze, trace }: Task): Route {
  const ways = [[0, 1], [1, 0], [0, -1]];
  // Should be: const ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const marked = new Set<Cell>();
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
    marked.add(here); // @advance
    route.push(here); // @advance
    trace.advance(here);
    if (here === maze.exit) return true; // found @found
    for (const [row, col] of ways) {
      const next = maze.step(here, { row, col }); // @blocked @seen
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
