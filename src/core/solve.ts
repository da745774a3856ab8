import { checkArgument, checkOptions, MAZE, type Kind } from './arguments';
import type { Maze, Position } from './maze';
import { solveWith } from './measure';
import type { Options, Outcome } from './method';
import { SOLVERS, type SolverName } from './solvers';
import type { Limit } from './tracing/trace';

export interface Solution {
  outcome: Outcome;
  /** Entrance and exit included. For `stuck` it is the walk; with no route it is empty. */
  route: Position[];
  /** Entries into a cell, entrance and exit included. A retreat is not one. */
  visits: number;
  /** Which limit was hit, if the run gave up. */
  limit?: Limit;
  /** From `all-routes` only. If the run gave up, there are at least this many. */
  routeCount?: number;
}

const OPTIONS: Record<keyof Options, Kind> = {
  directions: [
    "a list of names, such as ['east', 'south']",
    (value) => Array.isArray(value) && [...value].every((name) => typeof name === 'string'),
  ],
  restoreMarks: ['true or false', (value) => typeof value === 'boolean'],
  maxVisits: ['a number from 0 up', (value) => typeof value === 'number' && value >= 0],
};

export function solve(maze: Maze, name: SolverName, options: Options = {}): Solution {
  checkArgument('maze', maze, MAZE);
  checkOptions(options, OPTIONS);
  if (!Object.hasOwn(SOLVERS, name)) {
    throw new RangeError(`Unknown solver "${name}". Use ${Object.keys(SOLVERS).join(', ')}.`);
  }
  const { outcome, route, visits, limit, routeCount } = solveWith(maze, SOLVERS[name], options);
  return {
    outcome,
    route,
    visits,
    ...(limit && { limit }),
    ...(name === 'all-routes' && { routeCount }),
  };
}
