import type { DirectionName } from '../directions';
import type { Position } from '../maze';
import { fill } from '../template';
import type { CONVENTIONS, Judgement, ORDERS, Reason, REASONS } from './judgement';

export interface AnswerWords {
  reasons: typeof REASONS;
  conventions: typeof CONVENTIONS;
  orders: typeof ORDERS;
}

/** A cell is named as the program printed it, so that its author can find it in the output. */
export function sentencesOf(
  judgement: Judgement,
  words: AnswerWords,
  listOf: (order: DirectionName[]) => string,
): string[] {
  const { about, conventions = [], cell, previous, got, wanted, foundBy } = judgement;
  const nameOf = (at?: Position): string | undefined => {
    const pair = at && [at.row, at.col].map((index) => index + +conventions.includes('fromOne'));
    return pair && `(${conventions.includes('xFirst') ? pair.reverse() : pair})`;
  };
  const reasons: Record<Reason, string> = {
    ...words.reasons.right,
    ...words.reasons.wrong,
    ...words.reasons.unread,
  };
  const said =
    about in words.reasons.right ? conventions : conventions.filter((name) => name !== 'diagonals');
  return [
    fill(reasons[about], { cell: nameOf(cell), previous: nameOf(previous), got, wanted }),
    ...said.map((name) => words.conventions[name]),
    ...(foundBy ? [fill(words.orders[foundBy.method], { order: listOf(foundBy.order) })] : []),
  ];
}
