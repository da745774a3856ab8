import type { Cell } from '../maze';
import type { Search } from '../method';

export const solve: Search = (maze, directions, trace) => {
  const marked = new Set<Cell>();
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
    // Missing: marked.add(here);
    route.push(here);
    trace.wander(here);
    if (here === maze.exit) return true; // found
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || marked.has(next)) continue;
      if (explore(next)) return true;
    }
    route.pop();
    return false;
  }
  return explore(maze.entrance) ? route : null; // no route
};
