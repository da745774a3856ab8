import { CellSet } from '../containers';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';

export function solve({ maze, directions, trace }: Task): Route {
  const marked = new CellSet(maze);
  const stack: { cell: Cell; tried: number }[] = [];
  function advance(cell: Cell): void {
    marked.add(cell); // @advance
    stack.push({ cell, tried: 0 }); // @advance
    trace.advance(cell, directions);
  }
  advance(maze.entrance);
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.cell === maze.exit) return stack.map((at) => at.cell); // found @found
    if (top.tried === directions.length) {
      stack.pop(); // a dead end: nothing is left to try @retreat
      trace.retreat(top.cell);
      continue;
    }
    const direction = directions[top.tried]; // @blocked @seen @clear
    // Missing: top.tried++;
    const next = maze.step(top.cell, direction); // @blocked @seen @clear
    const blocked = !maze.isOpen(next); // @blocked
    const seen = marked.has(next); // @seen
    trace.look(next, blocked, seen);
    if (!blocked && !seen) advance(next);
  }
  return null; // no route @no-route
}
