import type { Direction } from '../core/directions';
import type { Maze } from '../core/maze';
import {
  budgetFor,
  directionsFor,
  runMethod,
  type Ending,
  type Method,
  type Options,
} from '../core/method';
import { Recording } from './recording';

export interface RunOptions extends Options {
  /** The number that a reader's textbook gives to the first row and column. */
  countFrom?: number;
}

/** One method's whole run on one maze. */
export interface Run extends Ending {
  maze: Maze;
  directions: Direction[];
  countFrom: number;
  recording: Recording;
  /** Step 0 is before the first event, and this step, after the last one, shows the outcome. */
  lastStep: number;
}

/**
 * The visits that a figure allows: few enough to rerun on every edit, and never too few for step
 * counts. There, the k-th cell reached first gets a count below k and then loses at least 2 each
 * time, so all calls together stay under a quarter of the cells squared, plus the cells.
 */
export function figureBudget(maze: Maze): number {
  const cells = maze.rows * maze.cols;
  return Math.max(200_000, Math.ceil(cells ** 2 / 4) + cells);
}

export function record(
  maze: Maze,
  method: Method,
  options: RunOptions = {},
  recording: Recording = new Recording(
    budgetFor(maze, method, { maxVisits: figureBudget(maze), ...options }),
  ),
): Run {
  const ending = runMethod(maze, method, options, recording);
  const directions = directionsFor(method, options);
  const { countFrom = 0 } = options;
  return { ...ending, maze, directions, countFrom, recording, lastStep: recording.length + 1 };
}

/** The length of a run's route or walk, if it has one. */
export function movesOf({ route }: { route: unknown[] }): number | undefined {
  return route.length > 0 ? route.length - 1 : undefined;
}
