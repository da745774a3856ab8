import { CellLinks, CellQueue } from '../containers';
import type { Route } from '../method';
import type { Task } from '../tracing/frontier';
import { routeBack } from './route-back';

/** Spreads out ring by ring, so it arrives by a shortest route. */
export function breadthFirst({ maze, directions, trace }: Task): Route {
  const frontier = new CellQueue();
  const cameFrom = new CellLinks(maze);
  trace.watch(frontier);
  for (const start of maze.entrances) {
    cameFrom.set(start, start); // @start
    frontier.add(start); // @start
    trace.discover(start, start);
  }
  while (!frontier.isEmpty()) {
    const here = frontier.take(); // @visit @take
    trace.visit(here);
    if (maze.isExit(here)) return routeBack(cameFrom, here); // found @found
    for (const direction of directions) {
      const next = maze.step(here, direction); // @blocked @seen @clear
      const blocked = !maze.isOpen(next); // @blocked
      const seen = cameFrom.has(next); // @seen
      trace.look(next, blocked, seen);
      if (blocked || seen) continue; // @blocked @seen
      cameFrom.set(next, here); // @discover
      frontier.add(next); // @discover @add
      trace.discover(next, cameFrom.get(next));
    }
  }
  return null; // no route @no-route
}
