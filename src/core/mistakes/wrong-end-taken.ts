import { CellLinks } from '../containers';
import type { Route } from '../method';
import type { MazeTask } from '../tracing/frontier';
import { routeBack } from '../solvers/route-back';

export function solve({ maze, directions, trace }: MazeTask): Route {
  const cameFrom = new CellLinks(maze);
  cameFrom.set(maze.entrance, maze.entrance);
  const queue = [maze.entrance];
  while (queue.length > 0) {
    const here = queue.pop() as number; // @visit
    // Should be: const here = queue.shift() as number;
    trace.visit(here);
    if (here === maze.exit) return routeBack(cameFrom, here); // found @found
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || cameFrom.has(next)) continue;
      cameFrom.set(next, here); // @discover
      queue.push(next); // @discover
      trace.discover(next, here);
    }
  }
  return null; // no route @no-route
}
