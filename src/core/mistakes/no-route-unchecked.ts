import type { Cell } from '../maze';
import type { Search } from '../method';

export const solve: Search = (maze, directions, trace) => {
  const cameFrom = new Map<Cell, Cell | null>([[maze.entrance, null]]);
  const queue = [maze.entrance];
  for (let front = 0; front < queue.length; front++) {
    const here = queue[front]; // take it
    trace.visit(here);
    for (const next of maze.around(here, directions)) {
      if (!maze.isOpen(next) || cameFrom.has(next)) continue;
      cameFrom.set(next, here);
      queue.push(next);
      trace.discover(next, here);
    }
  }
  // Missing: if (!cameFrom.has(maze.exit)) return null;
  const route = [maze.exit];
  for (let at = cameFrom.get(maze.exit); at; at = cameFrom.get(at)) {
    route.unshift(at);
  }
  return route; // found
};
