import type { Direction } from '../core/directions';
import type { Cell } from '../core/maze';
import { Mark, NONE } from './moment';
import type { Frame } from './replay';
import type { Run } from './run';

export type Obstacle =
  'outside' | 'wall' | 'erased' | 'marked' | 'waiting' | 'taken' | 'guarded' | 'counted';

/** The position in the run's order of the direction that leads from one cell to the other, or -1. */
export function directionIndex({ maze, directions }: Run, from: Cell, to: Cell): number {
  return directions.findIndex((direction) => maze.step(from, direction) === to);
}

/** The directions that a cell has left once it has gone on to `neighbour`. */
export function directionsAfter(run: Run, cell: Cell, neighbour: Cell): Direction[] {
  return run.directions.slice(neighbour === NONE ? 0 : directionIndex(run, cell, neighbour) + 1);
}

/** What stops a search from stepping from one cell to its neighbour, if anything. */
export function obstacleAt({ run, moment }: Frame, from: Cell, to: Cell): Obstacle | undefined {
  const { maze } = run;
  if (!maze.contains(maze.positionOf(to))) return 'outside';
  if (!maze.isOpen(to)) return 'wall';
  if (moment.prepared > 0) {
    const count = moment.counts.get(to);
    if (count === 0) return 'guarded';
    return count !== NONE && count <= moment.counts.get(from) + 1 ? 'counted' : undefined;
  }
  if (moment.marks[to] === Mark.none) return undefined;
  if (moment.cameFrom.has(to)) return moment.marks[to] === Mark.frontier ? 'waiting' : 'taken';
  return moment.marks[to] === Mark.erased ? 'erased' : 'marked';
}
