import { checkArgument, checkOptions, MAZE } from '../arguments';
import type { Maze } from '../maze';
import { judgeAnswer } from './judge';
import {
  CONVENTIONS,
  ORDERS,
  REASONS,
  verdictOf,
  WANTS,
  type Verdict,
  type Wants,
} from './judgement';
import { sentencesOf } from './sentences';

/** Judges a program's output, in whatever form it gives a route, a length, a count or "no route". */
export function checkAnswer(
  maze: Maze,
  text: string,
  options: { wants?: Wants } = {},
): { verdict: Verdict; reason: string } {
  checkArgument('maze', maze, MAZE);
  checkArgument('text', text, ['a string', (value) => typeof value === 'string']);
  checkOptions(options, {
    wants: ["'route', 'shortest' or 'count'", (value) => WANTS.some((wants) => wants === value)],
  });
  const judgement = judgeAnswer(maze, text, options.wants ?? 'route');
  const words = { reasons: REASONS, conventions: CONVENTIONS, orders: ORDERS };
  return {
    verdict: verdictOf(judgement),
    reason: sentencesOf(judgement, words, (order) => order.join(', ')).join(' '),
  };
}
