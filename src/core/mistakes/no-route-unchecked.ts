import type { Cell } from '../maze';
import type { Route } from '../method';
import type { MazeTask } from '../tracing/frontier';

export function solve({ maze, directions, trace }: MazeTask): Route {
  const cameFrom = new Map<Cell, Cell | null>([[maze.entrance, null]]);
  const queue = [maze.entrance];
  for (let front = 0; front < queue.length; front++) {
    const here = queue[front]; // take it @visit
    trace.visit(here);
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || cameFrom.has(next)) continue;
      cameFrom.set(next, here); // @discover
      queue.push(next); // @discover
      trace.discover(next, here);
    }
  }
  // Missing: if (!cameFrom.has(maze.exit)) return null;
  const route = [maze.exit];
  for (let at = cameFrom.get(maze.exit); at; at = cameFrom.get(at)) {
    route.unshift(at);
  }
  return route; // found @found
}
