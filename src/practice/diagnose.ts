import type { Cell, Maze } from '../core/maze';
import { directionsFor, runMethod, type Method, type Options, type Result } from '../core/method';
import { SOLVERS } from '../core/solvers';
import { flawIn, type Flaw } from '../core/flaws';

type Stop = 'loop' | 'depth' | 'crash' | 'repeats';
type Fault = Flaw | Stop | 'missed' | 'invented' | 'longer' | 'miscounted' | 'uncountable';

export interface Diagnosis {
  fault?: Fault;
  /** The cell at fault, and the one before it on the route. */
  cell?: Cell;
  previous?: Cell;
  /** The moves of a shortest route, if there is a route. */
  shortest?: number;
  /** The right count of routes. If the count had to stop, there are at least this many. */
  count?: Pick<Result, 'routes' | 'limit'>;
}

/** The visits that counting the routes afresh may take. */
const COUNTING_BUDGET = 200_000;

function diagnoseCount(maze: Maze, { routes, limit }: Result, options: Options): Diagnosis {
  const count = runMethod(maze, SOLVERS['all-routes'], { ...options, maxVisits: COUNTING_BUDGET });
  if (count.limit && (limit || routes >= count.routes)) return { fault: 'uncountable' };
  if (limit) return { fault: 'repeats' };
  return routes === count.routes ? {} : { fault: 'miscounted', count };
}

/** What is wrong with a run's answer, judged from the maze and from what the method is meant to give. */
export function diagnose(
  maze: Maze,
  result: Result,
  method: Method,
  given: Options = {},
): Diagnosis {
  const { route, limit, visits } = result;
  const ways = directionsFor(method, given);
  const options = { directions: ways.map(({ name }) => name) };
  if (limit && limit !== 'visits') return { fault: limit };
  if (method.wants === 'count') return diagnoseCount(maze, result, options);
  if (limit) return { fault: 'repeats' };

  const best = runMethod(maze, SOLVERS['breadth-first'], options);
  const shortest = best.outcome === 'found' ? best.route.length - 1 : undefined;
  const verdict = (fault?: Fault, index: number = 0): Diagnosis => ({
    fault,
    shortest,
    cell: route[index],
    previous: route[index - 1],
  });
  if (route.length === 0 && shortest !== undefined) return verdict('missed');
  const found = flawIn(
    maze,
    route.map((cell) => maze.positionOf(cell)),
    ways,
  );
  if (found)
    return verdict(
      found.flaw === 'start' && shortest === undefined ? 'invented' : found.flaw,
      found.index,
    );
  if (method.wants === 'shortest' && route.length - 1 > (shortest ?? 0)) return verdict('longer');
  return verdict(visits > maze.countOpen() * (method.visitsPerCell ?? 1) ? 'repeats' : undefined);
}
