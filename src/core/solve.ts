import { checkArgument, checkOptions, DIRECTIONS, MAZE, type Kind } from './arguments';
import type { Direction } from './directions';
import type { Maze, Position } from './maze';
import { runMethod, type Method, type Options, type Outcome } from './method';
import { MOVES, pose, type Rules } from './problems';
import { KNIGHT_MOVES } from './problems/knight';
import { SOLVERS, type SolverName } from './solvers';
import type { Limit } from './tracing/trace';

export type SolveOptions = Options & Rules;

export interface Solution {
  outcome: Outcome;
  /** Entrance and exit included. For `stuck` it is the walk; with no route it is empty. */
  route: Position[];
  /** The sum of the costs of the cells that the route enters, if there is a route or a walk. */
  cost?: number;
  /** Entries into a cell, entrance and exit included. A retreat is not one. */
  visits: number;
  /** Which limit was hit, if the run gave up. */
  limit?: Limit;
  /** From `all-routes` only. If the run gave up, there are at least this many. */
  routeCount?: number;
}

const OPTIONS: Record<keyof SolveOptions, Kind> = {
  directions: DIRECTIONS,
  restoreMarks: ['true or false', (value) => typeof value === 'boolean'],
  maxVisits: ['a number from 0 up', (value) => typeof value === 'number' && value >= 0],
  moves: ["'step', 'knight' or 'rolling'", (value) => MOVES.some((moves) => moves === value)],
  breakWalls: [
    'a whole number from 0 up',
    (value) => typeof value === 'number' && value >= 0 && Math.floor(value) === value,
  ],
  exits: ["'border'", (value) => value === 'border'],
};

/** What is asked for beyond a walk from one entrance to one exit, if anything. */
function extraIn(maze: Maze, { moves = 'step', breakWalls, exits }: Rules): string | undefined {
  if (moves !== 'step') return `the option moves: '${moves}'`;
  if (breakWalls) return 'the option breakWalls';
  if (exits) return `the option exits: '${exits}'`;
  return maze.entrances.length > 1 || maze.exits.length > 1
    ? 'several entrances or exits'
    : undefined;
}

function checkMethod(maze: Maze, name: SolverName, options: SolveOptions): void {
  const methods: Record<string, Method> = SOLVERS;
  const names = Object.keys(methods);
  if (!names.includes(name))
    throw new RangeError(`Unknown solver "${name}". Use ${names.join(', ')}.`);
  const extra = extraIn(maze, options);
  if (extra && !methods[name].general) {
    const able = names.filter((name) => methods[name].general);
    throw new RangeError(`${name} cannot honour ${extra}. Use ${able.join(', ')}.`);
  }
  if (options.moves === 'knight' && options.directions)
    throw new RangeError('A knight has its own eight moves, so it cannot honour directions.');
}

export function solve(given: Maze, name: SolverName, options: SolveOptions = {}): Solution {
  checkArgument('maze', given, MAZE);
  checkOptions(options, OPTIONS);
  checkMethod(given, name, options);

  const { maze, problem } = pose(given, options);
  const directions = options.moves === 'knight' ? (KNIGHT_MOVES as Direction[]) : undefined;
  const result = runMethod(maze, SOLVERS[name], options, { problem, directions });
  const { outcome, route: states, visits, limit } = result;

  // One loop with no callbacks, since a route may have millions of cells.
  const route = new Array<Position>(states.length);
  let cost = 0;
  for (let index = 0; index < states.length; index++) {
    route[index] = maze.positionOf(problem.cellOf(states[index]));
    if (index > 0) cost += problem.costOf(states[index - 1], states[index]);
  }
  return {
    outcome,
    route,
    visits,
    ...(route.length > 0 && { cost }),
    ...(limit && { limit }),
    ...(name === 'all-routes' && { routeCount: result.routes }),
  };
}
