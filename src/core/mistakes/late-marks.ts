import { CellLinks, CellQueue } from '../containers';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { MazeTask } from '../tracing/frontier';
import { routeBack } from '../solvers/route-back';

export function solve({ maze, directions, trace }: MazeTask): Route {
  const marked = new Set<Cell>();
  const cameFrom = new CellLinks(maze);
  cameFrom.set(maze.entrance, maze.entrance);
  const queue = new CellQueue();
  trace.watch(queue);
  queue.add(maze.entrance); // @start
  trace.discover(maze.entrance, maze.entrance);
  while (!queue.isEmpty()) {
    const here = queue.take(); // @visit
    // Missing: if (marked.has(here)) continue; // @take
    marked.add(here); // @visit
    trace.visit(here);
    if (here === maze.exit) return routeBack(cameFrom, here); // found @found
    for (const direction of directions) {
      const next = maze.step(here, direction); // @blocked @seen
      const blocked = !maze.isOpen(next); // @blocked
      const seen = marked.has(next); // @seen
      trace.look(next, blocked, seen);
      if (blocked || seen) continue; // @blocked @seen
      cameFrom.set(next, here); // @discover
      queue.add(next); // @discover
      trace.discover(next, here);
    }
  }
  return null; // no route @no-route
}
