import { CellLinks } from '../containers';
import type { Cell } from '../maze';
import type { Search } from '../method';
import { routeBack } from '../solvers/route-back';

export const solve: Search = (maze, directions, trace) => {
  const marked = new Set<Cell>();
  const cameFrom = new CellLinks(maze);
  cameFrom.set(maze.entrance, maze.entrance);
  const queue = [maze.entrance];
  for (let front = 0; front < queue.length; front++) {
    const here = queue[front]; // take it
    // Missing: if (marked.has(here)) continue;
    marked.add(here);
    trace.visit(here);
    if (here === maze.exit) return routeBack(cameFrom, here); // found
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || marked.has(next)) continue;
      cameFrom.set(next, here);
      queue.push(next);
      trace.discover(next, here);
    }
  }
  return null; // no route
};
