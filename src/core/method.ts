import { CLOCKWISE, directionsNamed, type Direction, type DirectionName } from './directions';
import type { Cell, Maze } from './maze';
import { GaveUp, type Budget, type Limit, type Trace } from './tracing/trace';

/** Gives a route, or the walk so far if it is stuck, or null if there is no route. */
export type Search = (
  maze: Maze,
  directions: Direction[],
  trace: Trace,
  restoreMarks: boolean,
) => Cell[] | null;

export interface Method {
  search: Search;
  /** The default order, where it is not east, south, west, north. */
  directions?: readonly DirectionName[];
  /** A recursive search is held to a depth that the call stack can take. */
  recursive?: boolean;
  /** What it keeps its cells in, for a figure that has not been told what to show. */
  keeps?: 'stack' | 'calls' | 'queue' | 'ranking';
}

export interface Options {
  /** The directions to try, in order. */
  directions?: readonly DirectionName[];
  /** Whether backtracking unmarks a cell as it retreats from it. */
  restoreMarks?: boolean;
  maxVisits?: number;
}

export type Outcome = 'found' | 'no-route' | 'stuck' | 'gave-up';

export interface Ending {
  outcome: Outcome;
  route: Cell[];
  /** Which limit was hit, if the run gave up. */
  limit?: Limit;
}

/** Above the 2,500 cells of a 50 by 50 maze, and below what JavaScript engines allow. */
const MAX_DEPTH = 3000;
const MAX_VISITS = 5_000_000;

export function directionsFor(method: Method, options: Options): Direction[] {
  return directionsNamed(options.directions ?? method.directions ?? CLOCKWISE);
}

export function budgetFor(maze: Maze, method: Method, options: Options): Budget {
  return {
    // A method that enters each cell once is never stopped by default.
    maxVisits: options.maxVisits ?? Math.max(MAX_VISITS, maze.rows * maze.cols),
    maxDepth: method.recursive ? MAX_DEPTH : maze.capacity,
  };
}

/** It is a RangeError in Chromium and WebKit, and an InternalError in Firefox. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}

export function runMethod(maze: Maze, method: Method, options: Options, trace: Trace): Ending {
  const directions = directionsFor(method, options);
  try {
    const route = method.search(maze, directions, trace, options.restoreMarks ?? false);
    if (route === null) return { outcome: 'no-route', route: [] };
    return { outcome: route.at(-1) === maze.exit ? 'found' : 'stuck', route };
  } catch (error) {
    if (error instanceof GaveUp) return { outcome: 'gave-up', route: [], limit: error.limit };
    // A worker's call stack is small, and may run out before the budget does.
    if (!method.recursive || !isStackOverflow(error)) throw error;
    return { outcome: 'gave-up', route: [], limit: 'depth' };
  }
}
