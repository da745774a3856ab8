import type { Maze, Position } from './maze';
import { budgetFor, runMethod, type Method, type Options } from './method';
import type { Solution } from './solve';
import { Trace } from './tracing/trace';

export type Measured = Solution & { routeCount: number };

/** Runs any method silently. */
export function solveWith(maze: Maze, method: Method, options: Options = {}): Measured {
  const trace = new Trace(budgetFor(maze, method, options));
  const ending = runMethod(maze, method, options, trace);
  // Quicker than map, and a route may have millions of cells.
  const route = new Array<Position>(ending.route.length);
  for (let index = 0; index < route.length; index++)
    route[index] = maze.positionOf(ending.route[index]);
  return { ...ending, route, visits: trace.visits, routeCount: trace.routes };
}
