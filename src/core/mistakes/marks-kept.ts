import { CellSet } from '../containers';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';

export function solve({ maze, directions, trace }: Task): Route {
  const marked = new CellSet(maze);
  const stack: { cell: Cell; tried: number }[] = [];
  let [count, first]: [number, Route] = [0, null];
  function advance(cell: Cell): void {
    marked.add(cell); // @advance
    stack.push({ cell, tried: 0 }); // @advance
    trace.advance(cell, directions);
  }
  advance(maze.entrance);
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.cell === maze.exit) {
      if (++count === 1) first = stack.map((at) => at.cell); // @countRoute
      trace.countRoute(top.cell, count); // and do not stop
    }
    if (top.cell === maze.exit || top.tried === directions.length) {
      stack.pop(); // @retreat
      trace.retreat(top.cell);
      // Missing: marked.delete(top.cell); trace.unmark(top.cell);
      continue;
    }
    const next = maze.step(top.cell, directions[top.tried++]); // @blocked @seen @clear
    const blocked = !maze.isOpen(next); // @blocked
    const seen = marked.has(next); // @seen
    trace.look(next, blocked, seen);
    if (!blocked && !seen) advance(next);
  }
  return first; // found, or no route @found @no-route
}
