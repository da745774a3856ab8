/** Whether one run of a program was right for its maze. */
import { judgeText } from '../core/answers/judge';
import { verdictOf, type Judgement, type Verdict } from '../core/answers/judgement';
import { Question } from '../core/answers/question';
import { statementsIn } from '../core/answers/statements';
import { ALL_EIGHT, CLOCKWISE, type DirectionName } from '../core/directions';
import type { Maze } from '../core/maze';
import { solve } from '../core/solve';
import type { Failure } from '../practice/exercises/check';

export const AIMS = ['route', 'shortest', 'count', 'exists'] as const;
export const MOVES = {
  four: CLOCKWISE,
  eight: ALL_EIGHT,
  onward: ['east', 'south'] as readonly DirectionName[],
};

/** What a program is meant to do. */
export interface Task {
  aim: (typeof AIMS)[number];
  moves: keyof typeof MOVES;
}

export interface Output {
  printed: string;
  failure?: Failure;
  /** Its exit status, which is not 0 if it gave up. */
  status?: number;
}

export interface Grade extends Output {
  maze: Maze;
  verdict: Verdict;
  judgement?: Judgement;
}

/** A right program may try every walk. With no more than this many, it cannot take long. */
const FEW_WALKS = 1500;
/** A program that lists every route may print more than can be judged hundreds of times. */
const LONGEST_OUTPUT = 8000;
const LIMITS = ['endless', 'printing', 'memory'];

function hasFewWalks(maze: Maze, directions: readonly DirectionName[]): boolean {
  return !solve(maze.withEnds({ exit: [] }), 'all-routes', { directions, maxVisits: FEW_WALKS })
    .limit;
}

export function grade(
  maze: Maze,
  { printed, failure, status }: Output,
  aim: Task['aim'],
  directions: readonly DirectionName[],
): Grade {
  const question = new Question(maze, aim === 'exists' ? 'route' : aim, directions);
  const hasRoute = question.fewestMoves() >= 0;
  // Some programs say that there is no route by raising an error.
  if (
    failure &&
    !hasRoute &&
    statementsIn([failure.detail?.replace(/^\w+:/, '') ?? '']).saysNone &&
    !/NoneType/.test(failure.detail ?? '')
  )
    return { maze, printed, verdict: 'right', judgement: { about: 'none' } };
  if (!failure && printed.length > LONGEST_OUTPUT) return { maze, printed, verdict: 'unread' };
  if (failure) {
    const mayBeSlow = LIMITS.includes(failure.kind) && !hasFewWalks(maze, directions);
    return { maze, printed, failure, verdict: mayBeSlow ? 'unread' : 'wrong' };
  }
  const judgement = judgeText(question, printed);
  const { about } = judgement;
  let verdict = verdictOf(judgement);
  if (hasRoute && status && about === 'nothing')
    return {
      maze,
      printed,
      verdict: 'wrong',
      failure: { kind: 'error', detail: `exit(${status})` },
    };
  // Following the way back from an exit that was never reached gives the exit alone.
  const exit = maze.positionOf(maze.exit);
  if (!hasRoute && new RegExp(`^\\W*${exit.row}\\W+${exit.col}\\W*$`).test(printed))
    return {
      maze,
      printed,
      verdict: 'wrong',
      judgement: { about: 'start', cell: exit, route: [exit] },
    };
  if (aim === 'exists' && hasRoute && verdict === 'wrong' && about !== 'missed') verdict = 'unread';
  // Marks may show where the search went, unless they are called its route.
  if (about === 'spare' && !/path|route|solution|路径|通路/i.test(printed)) verdict = 'unread';
  // With no route, a program may print the huge number that it began with, or the marks of its search.
  const isHuge = (printed.match(/\d+/g) ?? []).some((number) => +number > maze.rows * maze.cols);
  if (!hasRoute && ((about === 'invented' && isHuge) || about === 'gap')) verdict = 'unread';
  return { maze, printed, verdict, judgement };
}

/** What two failures have in common if they are the same fault. */
export function causeOf({ failure, judgement }: Grade): string | undefined {
  return failure
    ? `${failure.kind} ${LIMITS.includes(failure.kind) ? '' : failure.line}`
    : judgement?.about;
}
