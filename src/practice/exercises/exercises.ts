import { COMPASS } from '../../core/directions';
import type { Cell, Maze, Position } from '../../core/maze';
import { solve } from '../../core/solve';
import { flawIn, type Flaw } from '../../core/flaws';
import type { ExerciseName } from './names';

export type Cause =
  | Flaw
  | 'reversed'
  | 'missed'
  | 'invented'
  | 'longer'
  | 'shorter'
  | 'oneTooMany'
  | 'nothing'
  | 'tooFew'
  | 'tooMany'
  | 'lacking'
  | 'wallNeighbour'
  | 'stranger'
  | 'notCells'
  | 'notNumber'
  | 'stale'
  | 'endless'
  | 'depth'
  | 'bounds'
  | 'crash'
  | 'memory';

/** What is wrong with an answer. */
export interface Finding {
  cause: Cause;
  /** The cells that the reader's function gave, to draw. */
  cells?: Position[];
  /** The cell at fault, and the one before it. */
  cell?: Position;
  previous?: Position;
  got?: number;
  wanted?: number;
}

interface Exercise {
  /** The longest side of its seeded mazes: small enough for a slow but right answer to finish. */
  maxSide: number;
  judge(maze: Maze, answer: unknown): Finding | undefined;
}

function isNothing(answer: unknown): boolean {
  return answer === undefined || answer === null;
}

/** Any of the usual ways to say that there is no route. */
function saysNone(answer: unknown): boolean {
  return (
    [undefined, null, false, -1, Infinity].includes(answer as null) ||
    (Array.isArray(answer) && answer.length === 0)
  );
}

/** A list of [row, col] pairs, or of objects with a row and a col. */
function cellsIn(answer: unknown): Position[] | undefined {
  if (!Array.isArray(answer)) return undefined;
  const cells = answer.map((item) =>
    Array.isArray(item)
      ? { row: item[0], col: item.length === 2 && item[1] }
      : { row: item?.row, col: item?.col },
  );
  return cells.every(({ row, col }) => Number.isInteger(row) && Number.isInteger(col))
    ? cells
    : undefined;
}

function shortestMoves(maze: Maze): number {
  return solve(maze, 'breadth-first').route.length - 1;
}

function judgeRoute(maze: Maze, answer: unknown, mustBeShortest: boolean): Finding | undefined {
  const wanted = shortestMoves(maze);
  if (saysNone(answer)) return wanted < 0 ? undefined : { cause: 'missed', wanted };
  const cells = cellsIn(answer);
  if (!cells) return { cause: 'notCells' };
  const found = flawIn(maze, cells);
  if (found && !flawIn(maze, cells.toReversed())) return { cause: 'reversed', cells };
  if (found) {
    const cause = wanted < 0 && ['start', 'end'].includes(found.flaw) ? 'invented' : found.flaw;
    return { cause, cells, cell: cells[found.index], previous: cells[found.index - 1] };
  }
  const got = cells.length - 1;
  return mustBeShortest && got > wanted ? { cause: 'longer', cells, got, wanted } : undefined;
}

export function openNeighbours(maze: Maze): Cell[] {
  return maze.around(maze.entrance, COMPASS).filter((cell) => maze.isOpen(cell));
}

function judgeNeighbours(maze: Maze, answer: unknown): Finding | undefined {
  const cells = cellsIn(answer);
  if (!cells) return { cause: isNothing(answer) ? 'nothing' : 'notCells' };
  const around = maze.around(maze.entrance, COMPASS);
  const wanted = new Set(openNeighbours(maze));
  for (const cell of cells) {
    const index = maze.cellAt(cell.row, cell.col);
    if (!maze.contains(cell)) return { cause: 'outside', cells, cell };
    if (around.includes(index) && !maze.isOpen(index))
      return { cause: 'wallNeighbour', cells, cell };
    if (!wanted.delete(index)) return { cause: 'stranger', cells, cell };
  }
  const [lacking] = wanted;
  return lacking === undefined
    ? undefined
    : { cause: 'lacking', cells, cell: maze.positionOf(lacking) };
}

function judgeRouteCount(maze: Maze, got: unknown): Finding | undefined {
  if (typeof got !== 'number') return { cause: isNothing(got) ? 'nothing' : 'notNumber' };
  const wanted = solve(maze, 'all-routes').routeCount as number;
  return got === wanted ? undefined : { cause: got < wanted ? 'tooFew' : 'tooMany', got, wanted };
}

function judgeSteps(maze: Maze, got: unknown): Finding | undefined {
  const wanted = shortestMoves(maze);
  if (saysNone(got)) return wanted < 0 ? undefined : { cause: 'missed', wanted };
  if (typeof got !== 'number') return { cause: 'notNumber' };
  if (wanted < 0) return { cause: 'invented' };
  // Two routes differ by an even number of moves, so this is no detour.
  if (got === wanted + 1) return { cause: 'oneTooMany', got, wanted };
  return got === wanted ? undefined : { cause: got > wanted ? 'longer' : 'shorter', got, wanted };
}

export const EXERCISES: Record<ExerciseName, Exercise> = {
  neighbours: { maxSide: 5, judge: judgeNeighbours },
  backtracking: { maxSide: 6, judge: (maze, answer) => judgeRoute(maze, answer, false) },
  'all-routes': { maxSide: 4, judge: judgeRouteCount },
  'step-counts': { maxSide: 7, judge: judgeSteps },
  'breadth-first': { maxSide: 7, judge: (maze, answer) => judgeRoute(maze, answer, true) },
};
