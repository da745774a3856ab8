import type { Cell, Maze } from '../core/maze';
import { runMethod, type Result } from '../core/method';
import { SOLVERS } from '../core/solvers';
import { flawIn, type Flaw } from './flaws';

type Fault = Flaw | 'loop' | 'depth' | 'crash' | 'repeats' | 'missed' | 'invented' | 'longer';

export interface Diagnosis {
  fault?: Fault;
  /** The cell at fault, and the one before it on the route. */
  cell?: Cell;
  previous?: Cell;
  /** The moves of a shortest route, if there is a route. */
  shortest?: number;
}

/** What is wrong with a run's answer, judged from the maze alone. */
export function diagnose(
  maze: Maze,
  { route, limit, visits }: Result,
  mustBeShortest: boolean = false,
): Diagnosis {
  const best = runMethod(maze, SOLVERS['breadth-first']);
  const shortest = best.outcome === 'found' ? best.route.length - 1 : undefined;
  const verdict = (fault?: Fault, index: number = 0): Diagnosis => ({
    fault,
    shortest,
    cell: route[index],
    previous: route[index - 1],
  });

  if (limit) return verdict(limit === 'visits' ? 'repeats' : limit);
  if (route.length === 0 && shortest !== undefined) return verdict('missed');
  const found = flawIn(
    maze,
    route.map((cell) => maze.positionOf(cell)),
  );
  if (found)
    return verdict(
      found.flaw === 'start' && shortest === undefined ? 'invented' : found.flaw,
      found.index,
    );
  if (mustBeShortest && route.length - 1 > (shortest ?? 0)) return verdict('longer');
  return verdict(visits > maze.countOpen() ? 'repeats' : undefined);
}
