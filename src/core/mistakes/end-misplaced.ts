import type { Cell } from '../maze';
import type { Route } from '../method';
import { padded } from '../padded';
import type { Task } from '../tracing/stack';

export function solve({ maze, directions, trace }: Task): Route {
  const given = padded(maze, maze.exit); // the exercise counts from 1
  const goal = maze.cellAt(given.row, given.col);
  // Should be: const goal = maze.cellAt(given.row - 1, given.col - 1);
  const marked = new Set<Cell>();
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
    marked.add(here); // @advance
    route.push(here); // @advance
    trace.advance(here);
    if (here === goal) return true; // found @found @stuck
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
