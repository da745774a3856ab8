import { CellLinks } from '../containers';
import type { Cell, Maze } from '../maze';

/** The walk as a route: from each cell, the way that it last left by. */
export function withoutLoops(maze: Maze, walk: Cell[]): Cell[] {
  const wentOnTo = new CellLinks(maze);
  for (let i = 1; i < walk.length; i++) wentOnTo.set(walk[i - 1], walk[i]);
  const route = [walk[0]];
  while (route[route.length - 1] !== walk[walk.length - 1]) {
    route.push(wentOnTo.get(route[route.length - 1]));
  }
  return route;
}
