import type { Cell } from '../maze';
import type { Route } from '../method';
import type { MazeTask } from '../tracing/frontier';

export function solve({ maze, directions, trace }: MazeTask): Route {
  const cameFrom = new Map<Cell, Cell | null>([[maze.entrance, null]]);
  const queue = [maze.entrance]; // @start
  trace.discover(maze.entrance, maze.entrance);
  for (let front = 0; front < queue.length; front++) {
    const here = queue[front]; // @visit
    trace.visit(here);
    for (const direction of directions) {
      const next = maze.step(here, direction); // @blocked @seen
      const blocked = !maze.isOpen(next); // @blocked
      const seen = cameFrom.has(next); // @seen
      trace.look(next, blocked, seen);
      if (blocked || seen) continue; // @blocked @seen
      cameFrom.set(next, here); // @discover
      queue.push(next); // @discover
      trace.discover(next, here);
    }
  }
  // Missing: if (!cameFrom.has(maze.exit)) return null; // @no-route
  const route = [maze.exit];
  for (let at = cameFrom.get(maze.exit); at; at = cameFrom.get(at)) {
    route.unshift(at);
  }
  return route; // found @found
}
