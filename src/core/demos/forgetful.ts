import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/walk';

/** Always takes the first open direction, whatever it did before. */
export function walkForgetfully({ maze, directions, trace }: Task): Route {
  function firstOpenNeighbour(here: Cell): Cell | null {
    for (const direction of directions) {
      const next = maze.step(here, direction); // @blocked
      const blocked = !maze.isOpen(next); // @blocked
      trace.look(next, blocked);
      if (!blocked) return next; // @clear
    }
    return null;
  }
  const walk: Cell[] = [];
  let here: Cell | null = maze.entrance;
  while (here !== null) {
    walk.push(here); // @wander
    trace.wander(here);
    if (here === maze.exit) return walk; // found @found
    here = firstOpenNeighbour(here);
  }
  return walk; // stuck @stuck
}
