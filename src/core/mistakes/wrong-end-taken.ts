import { CellLinks } from '../containers';
import type { Search } from '../method';
import { routeBack } from '../solvers/route-back';

export const solve: Search = (maze, directions, trace) => {
  const cameFrom = new CellLinks(maze);
  cameFrom.set(maze.entrance, maze.entrance);
  const queue = [maze.entrance];
  while (queue.length > 0) {
    const here = queue.pop() as number;
    // Should be: const here = queue.shift() as number;
    trace.visit(here);
    if (here === maze.exit) return routeBack(cameFrom, here); // found
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || cameFrom.has(next)) continue;
      cameFrom.set(next, here);
      queue.push(next);
      trace.discover(next, here);
    }
  }
  return null; // no route
};
