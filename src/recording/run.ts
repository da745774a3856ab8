import type { Direction } from '../core/directions';
import type { Maze } from '../core/maze';
import { directionsFor, runMethod, type Method, type Options, type Result } from '../core/method';
import { isLarge } from '../drawing/scene';
import { Recording } from './recording';

export interface RunOptions extends Options {
  /** The number that a reader's textbook gives to the first row and column. */
  countFrom?: number;
}

/** One method's whole run on one maze. */
export interface Run extends Result {
  maze: Maze;
  method: Method;
  directions: Direction[];
  countFrom: number;
  recording: Recording;
  /** Step 0 is before the first event, and this step, after the last one, shows the outcome. */
  lastStep: number;
}

/**
 * The visits that a lesson's figure allows: never too few for step counts. There, the k-th cell
 * reached first gets a count below k and then loses at least 2 each time, so all calls together
 * stay under a quarter of the cells squared, plus the cells.
 */
export function figureBudget(maze: Maze): number {
  const cells = maze.rows * maze.cols;
  return Math.max(200_000, Math.ceil(cells ** 2 / 4) + cells);
}

export function runOf(
  maze: Maze,
  method: Method,
  options: RunOptions,
  result: Result,
  recording: Recording,
): Run {
  const directions = directionsFor(method, options);
  const { countFrom = 0 } = options;
  return {
    ...result,
    maze,
    method,
    directions,
    countFrom,
    recording,
    lastStep: recording.length + 1,
  };
}

/** On a large maze a single look could not be seen, so only the moves are kept. */
export function record(
  maze: Maze,
  method: Method,
  options: RunOptions = {},
  sink: Recording = new Recording(method.family, !isLarge(maze)),
): Run {
  const result = runMethod(maze, method, { maxVisits: figureBudget(maze), ...options }, { sink });
  return runOf(maze, method, options, result, sink);
}
