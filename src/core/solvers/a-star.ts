import {
  CellLinks,
  CellMap,
  CellPriorityQueue,
  CellSet,
} from '../containers';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/frontier';
import { routeBack } from './route-back';

export function aStar({ maze, directions, estimate, trace }: Task): Route {
  const frontier = new CellPriorityQueue(estimate); // which settles ties
  const cost = new CellMap(maze);
  const cameFrom = new CellLinks(maze);
  const done = new CellSet(maze);
  trace.watch(frontier);
  function reach(next: Cell, from: Cell, steps: number): void {
    cost.set(next, steps); // @start @discover
    cameFrom.set(next, from); // @start @discover
    frontier.add(next, steps + estimate(next)); // @start @discover @add
    trace.discover(next, cameFrom.get(next), cost.get(next));
  }
  for (const start of maze.entrances) reach(start, start, 0); // @start
  while (!frontier.isEmpty()) {
    const here = frontier.take(); // the lowest total @visit @take
    if (done.has(here)) continue; // an old entry, since improved on @take
    done.add(here); // @visit
    trace.visit(here);
    if (maze.isExit(here)) return routeBack(cameFrom, here); // found @found
    for (const direction of directions) {
      const next = maze.step(here, direction); // @blocked @seen @clear
      const blocked = !maze.isOpen(next); // @blocked
      const steps = cost.get(here) + maze.costOf(here, next); // @seen
      const noBetter = cost.has(next) && cost.get(next) <= steps; // @seen
      trace.look(next, blocked, noBetter);
      if (!blocked && !noBetter) reach(next, here, steps);
    }
  }
  return null; // no route @no-route
}
