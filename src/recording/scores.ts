import type { Maze } from '../core/maze';
import { movesOf, runMethod, type Options, type Result } from '../core/method';
import { SOLVERS, type SolverName } from '../core/solvers';

export type Score = Omit<Result, 'route'> & { name: SolverName; moves?: number };

/** Each method's result on one maze. */
export function scoresOf(maze: Maze, names: SolverName[], options: Options): Score[] {
  return names.map((name) => {
    const { route, ...result } = runMethod(maze, SOLVERS[name], options);
    return { ...result, name, moves: movesOf({ route }) };
  });
}
