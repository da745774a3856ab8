import { checkArgument, MAZE } from '../arguments';
import type { Cell, Maze } from '../maze';

export const WALL = 0;
export const OPEN = 1;
export const ENTRANCE = 8;
export const EXIT = 888;
export const ERASED = -8;

export const MAX_SIDE = 4096;

export function mazeToRows(maze: Maze): number[][] {
  checkArgument('maze', maze, MAZE);
  return maze.mapCells((cell) => numberAt(maze, cell));
}

/** The maze's numbers indexed by cell, for a solver to write on. Past the edge they are 0. */
export function copyNumbers(maze: Maze): Float32Array {
  return new Float32Array(maze.capacity).map((_, cell) => numberAt(maze, cell));
}

export function numberAt(maze: Maze, cell: Cell): number {
  if (maze.isEntrance(cell)) return ENTRANCE;
  if (maze.isExit(cell)) return EXIT;
  return maze.isOpen(cell) ? OPEN : WALL;
}
