import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';

/** It is called twice, with the same set of marks. */
export function solve(task: Task, marked: Set<Cell>): Route {
  const { maze, directions, trace } = task; // @restart
  // Missing: marked.clear();
  trace.startWith(marked);
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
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
