import { CellLinks } from '../containers';
import type { Route } from '../method';
import type { MazeTask } from '../tracing/frontier';
import { routeBack } from '../solvers/route-back';

export function solve({ maze, directions, trace }: MazeTask): Route {
  const cameFrom = new CellLinks(maze);
  cameFrom.set(maze.entrance, maze.entrance);
  const queue = [maze.entrance]; // @start
  trace.discover(maze.entrance, maze.entrance);
  while (queue.length > 0) {
    const here = queue.pop() as number; // @visit
    // Should be: const here = queue.shift() as number;
    trace.visit(here);
    if (here === maze.exit) return routeBack(cameFrom, here); // found @found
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
  return null; // no route @no-route
}
