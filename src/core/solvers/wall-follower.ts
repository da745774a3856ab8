import { CellSet } from '../containers';
import { fromTheRight, type Direction } from '../directions';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/walk';
import { withoutLoops } from './without-loops';

/** Goes straight until it meets a wall, then keeps its right hand on it. */
export function followWall({ maze, directions, trace }: Task): Route {
  const walk: Cell[] = [];
  let here = maze.entrance;
  function enter(cell: Cell): void {
    here = cell; // @walk
    walk.push(here); // @walk
    trace.walk(here);
  }
  function isClear(direction: Direction): boolean {
    const next = maze.step(here, direction); // @blocked
    const blocked = !maze.isOpen(next); // @blocked
    trace.look(next, blocked);
    return !blocked;
  }

  enter(maze.entrance);
  const [ahead] = directions;
  while (here !== maze.exit && ahead && isClear(ahead)) {
    enter(maze.step(here, ahead));
  }

  // For each direction: the ways to try next, and the cells left that way.
  const turns = directions.map((way) => fromTheRight(way, directions));
  const left = directions.map(() => new CellSet(maze));
  const back = { row: -ahead?.row, col: -ahead?.col };
  let ways = fromTheRight(back, directions);
  while (here !== maze.exit) {
    const way = directions.indexOf(ways.find(isClear) as Direction);
    // Leaving a cell the same way twice means going round for ever.
    if (way < 0 || left[way].has(here)) return walk; // stuck @stuck
    left[way].add(here);
    enter(maze.step(here, directions[way]));
    ways = turns[way];
  }
  return withoutLoops(maze, walk); // found @found
}
