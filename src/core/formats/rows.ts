import { checkArgument, MAZE } from '../arguments';
import type { Cell, Maze } from '../maze';

export const WALL = 0;
export const OPEN = 1;
export const ENTRANCE = 8;
export const EXIT = 888;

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

/** A cell as the reader's own maze was written, or else as its number. */
export function symbolAt(maze: Maze, cell: Cell): string {
  if (!maze.symbols) return String(numberAt(maze, cell));
  const [wall, open, entrance = open, exit = open] = maze.symbols.map((text) => text || undefined);
  if (maze.isEntrance(cell)) return entrance ?? '';
  return (maze.isExit(cell) ? exit : maze.isOpen(cell) ? open : wall) ?? '';
}
