import type { Maze } from '../core/maze';
import { budgetFor, runMethod, type Options, type Outcome } from '../core/method';
import { SOLVERS, type SolverName } from '../core/solvers';
import { Trace } from '../core/tracing/trace';

export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];

export function isSolver(name: string | undefined): name is SolverName {
  return SOLVER_NAMES.includes(name as SolverName);
}

export interface Score {
  outcome: Outcome;
  moves: number;
  visits: number;
  /** The most cells on the stack, or in the frontier, at once. */
  peak: number;
}

/** Every solver's result on one maze, in the order of `SOLVER_NAMES`. */
export function scoresOf(maze: Maze, options: Options): Score[] {
  return Object.values(SOLVERS).map((method) => {
    const trace = new Trace(budgetFor(maze, method, options));
    const { outcome, route } = runMethod(maze, method, options, trace);
    return { outcome, moves: route.length - 1, visits: trace.visits, peak: trace.peak };
  });
}
