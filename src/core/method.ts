import { CLOCKWISE, directionsNamed, type Direction, type DirectionName } from './directions';
import type { Estimate } from './estimate';
import type { Cell, Maze } from './maze';
import type { Problem } from './problem';
import {
  GaveUp,
  type Budget,
  type Family,
  type Limit,
  type Sink,
  type Trace,
} from './tracing/trace';

/** What a search is given. */
export interface TaskFor<Listener extends Trace, Ground extends Problem = Maze> {
  maze: Ground;
  directions: Direction[];
  /** A lower bound on the cost from a cell to an exit. It is 0 unless the method has an estimator. */
  estimate: Estimate;
  trace: Listener;
}

/** A route, or the walk so far if it is stuck, or null if there is no route. */
export type Route = Cell[] | null;

export interface Method {
  family: Family;
  /** It takes its own family's task. */
  search(task: TaskFor<never>): Route;
  /** The search that takes its place when marks are to be restored. */
  restoring?(task: TaskFor<never>): Route;
  estimator?(maze: Maze, directions: Direction[]): Estimate;
  /** The default order, where it is not east, south, west, north. */
  directions?: readonly DirectionName[];
  /** A recursive search is held to a depth that the call stack can take. */
  recursive?: boolean;
  /** Whether it solves any problem, with any number of ends, and not only a walk between two. */
  general?: boolean;
  /** The most times that it enters a cell, where that is more than once and yet bounded. */
  visitsPerCell?: number;
  /** What a lesson's mistake is meant to give, where that is more than any route. */
  wants?: 'shortest' | 'count';
  /** Where the listed function is only part of the search, this makes the whole from it. */
  complete?(listed: never): Method['search'];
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

/** How a run ended, and the work that it took. */
export type Result = Ending & Pick<Trace, 'visits' | 'peak' | 'routes'>;

/** Above the 2,500 cells of a 50 by 50 maze, and below what JavaScript engines allow. */
const MAX_DEPTH = 3000;
const MAX_VISITS = 5_000_000;

export function directionsFor(method: Method, options: Options): Direction[] {
  return directionsNamed(options.directions ?? method.directions ?? CLOCKWISE);
}

/** A method that enters each state only so many times is never stopped by default. */
export function budgetFor({ capacity }: Problem, method: Method, options: Options): Budget {
  return {
    maxVisits: options.maxVisits ?? Math.max(MAX_VISITS, capacity * (method.visitsPerCell ?? 1)),
    maxDepth: method.recursive ? MAX_DEPTH : capacity,
  };
}

/** It is a RangeError in Chromium and WebKit, and an InternalError in Firefox. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}

interface Circumstances {
  sink?: Sink;
  /** For a general method: a problem to solve in place of the maze itself, and its own moves. */
  problem?: Problem;
  directions?: Direction[];
}

export function runMethod(
  maze: Maze,
  method: Method,
  options: Options = {},
  { sink, problem = maze, directions = directionsFor(method, options) }: Circumstances = {},
): Result {
  const trace = new method.family.Trace(maze, budgetFor(problem, method, options), sink);
  const fromCell = method.estimator?.(maze, directions) ?? (() => 0);
  const estimate: Estimate =
    problem === maze ? fromCell : (state) => fromCell(problem.cellOf(state));
  const search = (options.restoreMarks && method.restoring) || method.search;

  function ending(): Ending {
    try {
      const route = search({ maze: problem as Maze, directions, estimate, trace: trace as never });
      if (route === null) return { outcome: 'no-route', route: [] };
      return { outcome: problem.isExit(route[route.length - 1]) ? 'found' : 'stuck', route };
    } catch (error) {
      if (error instanceof GaveUp) return { outcome: 'gave-up', route: [], limit: error.limit };
      // A worker's call stack is small, and may run out before the budget does.
      if (!method.recursive || !isStackOverflow(error)) throw error;
      return { outcome: 'gave-up', route: [], limit: 'depth' };
    }
  }
  return { ...ending(), visits: trace.visits, peak: trace.peak, routes: trace.routes };
}

/** The length of a run's route or walk, if it has one. */
export function movesOf({ route }: { route: unknown[] }): number | undefined {
  return route.length > 0 ? route.length - 1 : undefined;
}
