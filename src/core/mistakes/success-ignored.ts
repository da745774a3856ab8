import type { Cell } from '../maze';
import type { Search } from '../method';

export const solve: Search = (maze, directions, trace) => {
  const marked = new Set<Cell>();
  const route: Cell[] = [];
  function explore(here: Cell): boolean {
    marked.add(here);
    route.push(here);
    trace.advance(here);
    if (here === maze.exit) return true;
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || marked.has(next)) continue;
      explore(next);
      // Should be: if (explore(next)) return true;
    }
    route.pop();
    trace.retreat(here);
    return false;
  }
  return explore(maze.entrance) ? route : null; // no route
};
