import { estimator } from '../estimate';
import type { Method } from '../method';
import { FRONTIER } from '../tracing/frontier';
import { STACK } from '../tracing/stack';
import { TABLE } from '../tracing/table';
import { WALK } from '../tracing/walk';
import { aStar } from './a-star';
import { countRoutes } from './all-routes';
import { backtrack } from './backtracking';
import { breadthFirst } from './breadth-first';
import { walkErasing } from './erasing';
import { restoreMarks } from './restoring-marks';
import { countSteps } from './step-counts';
import { followWall } from './wall-follower';

/** The methods that the library offers. A lesson lists the file of the same name. */
export const SOLVERS = {
  erasing: { family: WALK, search: walkErasing },
  backtracking: {
    family: STACK,
    search: backtrack,
    restoring: restoreMarks,
  },
  'all-routes': { family: STACK, search: countRoutes },
  'step-counts': {
    family: TABLE,
    search: countSteps,
    directions: ['north', 'west', 'east', 'south'],
    recursive: true,
  },
  'breadth-first': {
    family: FRONTIER,
    search: breadthFirst,
    general: true,
  },
  'a-star': { family: FRONTIER, search: aStar, estimator, general: true },
  // It is A* with an estimate of 0.
  dijkstra: { family: FRONTIER, search: aStar, general: true },
  'wall-follower': { family: WALK, search: followWall, visitsPerCell: 9 },
} satisfies Record<string, Method>;

export type SolverName = keyof typeof SOLVERS;

export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];

export function isSolver(name: string | undefined): name is SolverName {
  return SOLVER_NAMES.includes(name as SolverName);
}
