import { createContext, type FunctionComponent } from 'preact';
import type { Maze } from '../../core/maze';
import { budgetFor, type Method } from '../../core/method';
import type { Palette, Raster } from '../../drawing/raster';
import type { Scene } from '../../drawing/scene';
import { figureBudget } from '../../recording/run';
import type { MazeStore } from '../../state/maze-store';

export interface LargeBoardProps {
  scene: Scene;
  /** A run's marks by cell, or those already painted. With neither, the maze is bare. */
  marks?: Uint8Array;
  raster?: Raster;
  store?: MazeStore;
}

interface Equipment {
  Board: FunctionComponent<LargeBoardProps>;
  palette?: Palette;
}

/** Given by a page that takes mazes of any size. A lesson then needs none of the canvas's code. */
export const LargeMazes = createContext<Equipment | undefined>(undefined);

/** Such a page also lets a run go on for as long as the library does. */
export function visitsAllowed(maze: Maze, method: Method, large?: Equipment): number {
  return large ? budgetFor(maze, method, {}).maxVisits : figureBudget(maze);
}
