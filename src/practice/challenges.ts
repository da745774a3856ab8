import { ALL_METHODS, type MethodName } from '../core/all-methods';
import type { Maze } from '../core/maze';
import { runMethod, type Result } from '../core/method';
import type { TableMoment } from '../recording/families/table';
import { Replay } from '../recording/replay';
import { record, type Run } from '../recording/run';
import { diagnose } from './diagnose';

interface Attempt {
  run: Run;
  moves: number;
  shortest: number;
  breadthFirst: Result;
}

export interface Judgement {
  passed: boolean;
  /** The figures that say how near the maze is, or nothing if it has lost its route. */
  values?: Record<string, number>;
}

interface Challenge {
  method: MethodName;
  judge(attempt: Attempt): Required<Judgement>;
}

function mostLowerings(run: Run): number {
  const lowerings = new Map<number, number>();
  for (const { cell, step, lastTurn } of new Replay<TableMoment>(run)) {
    if (lastTurn === step) lowerings.set(cell, (lowerings.get(cell) ?? 0) + 1);
  }
  return Math.max(0, ...lowerings.values());
}

/** Each has a starting maze and a solution in content/mazes/challenges, under the same name. */
export const CHALLENGES = {
  'long-way-round': {
    method: 'breadth-first',
    judge: ({ shortest }) => ({ passed: shortest >= 16, values: { shortest } }),
  },
  'strand-the-eraser': {
    method: 'erasing',
    judge: ({ run, moves }) => ({ passed: run.outcome === 'stuck', values: { moves } }),
  },
  'triple-detour': {
    method: 'backtracking',
    judge: ({ moves, shortest }) => ({
      passed: moves >= 3 * shortest,
      values: { moves, shortest },
    }),
  },
  'wide-tree': {
    method: 'recursive-backtracking',
    judge: ({ run }) => ({
      passed: run.visits >= 16 && run.peak <= 9,
      values: { calls: run.visits, depth: run.peak },
    }),
  },
  'four-routes': {
    method: 'all-routes',
    judge: ({ run }) => ({ passed: run.routes === 4, values: { routes: run.routes } }),
  },
  'lower-three-times': {
    method: 'step-counts',
    judge: ({ run }) => {
      const most = mostLowerings(run);
      return { passed: most >= 3, values: { most } };
    },
  },
  'fool-the-stack': {
    method: 'stacked-frontier',
    judge: ({ moves, shortest }) => ({ passed: moves > shortest, values: { moves, shortest } }),
  },
  'mislead-a-star': {
    method: 'a-star',
    judge: ({ run, breadthFirst }) => {
      const { visits } = run;
      const offRoute = visits - run.route.length;
      const passed = visits >= breadthFirst.visits && offRoute >= 5;
      return { passed, values: { visits, offRoute, theirs: breadthFirst.visits } };
    },
  },
  'expose-the-bug': {
    method: 'dead-ends-kept',
    judge: ({ run }) => ({
      passed: diagnose(run.maze, run, run.method).fault !== undefined,
      values: {},
    }),
  },
} satisfies Record<string, Challenge>;

export type ChallengeName = keyof typeof CHALLENGES;

/** Runs the solvers on the reader's maze. Every challenge needs it to keep a route. */
export function judge(name: ChallengeName, maze: Maze): Judgement {
  const challenge: Challenge = CHALLENGES[name];
  const breadthFirst = runMethod(maze, ALL_METHODS['breadth-first']);
  if (breadthFirst.outcome !== 'found') return { passed: false };
  const run = record(maze, ALL_METHODS[challenge.method]);
  const shortest = breadthFirst.route.length - 1;
  return challenge.judge({ run, moves: run.route.length - 1, shortest, breadthFirst });
}
