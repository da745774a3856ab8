import type { DirectionName } from '../directions';
import type { Position } from '../maze';

export const WANTS = ['route', 'shortest', 'count'] as const;

/** What the program was meant to find. */
export type Wants = (typeof WANTS)[number];

/** All that can be said of an answer. */
export const REASONS = {
  right: {
    shortest: 'It is a shortest route. Moves: {got}.',
    longer: 'It is a route, but not a shortest one. Its moves: {got}. The fewest: {wanted}.',
    length: 'The length of a shortest route is right. Moves: {wanted}.',
    count: 'The number of routes is right: {wanted}.',
    none: 'This maze has no route, as the output says.',
    exists: 'This maze has a route, as the output says. The output does not give one.',
  },
  wrong: {
    start: 'The route starts at {cell}, which is not the entrance.',
    outside: 'The route leaves the maze at {cell}.',
    wall: 'The route goes through the wall at {cell}.',
    jump: 'The route jumps from {previous} to {cell}.',
    revisit: 'The route comes back to {cell}, so it still has a dead end or a loop in it.',
    end: 'The route ends at {cell}, which is not the exit.',
    gap: 'The marked cells reach {cell}, and do not go on to the exit.',
    spare: 'The marked cells hold a route, but {cell} is marked and is not on it.',
    notShortest: 'It is a route, but not a shortest one. Its moves: {got}. The fewest: {wanted}.',
    wrongLength: 'The output gives {got}. The fewest moves are {wanted}.',
    wrongCount: 'The output gives {got}. The number of routes is {wanted}.',
    missed:
      'The output says that there is no route, but there is one. Its length in moves is {wanted}.',
    invented: 'The output says that there is a route, but this maze has none.',
  },
  unread: {
    nothing: 'No route, length or count was found in this text.',
    noCount: 'No count of routes was found in this text.',
    otherMaze:
      'These cells neither begin nor end at this maze’s entrance or exit. They may be from another maze.',
    unclear: 'The text has a route or a maze in it, in a form that could not be read.',
    onlyLength:
      'The output gives only a length, {got}. A shortest route takes {wanted} moves, and a longer one cannot be checked from its length.',
    inDoubt:
      'The output gives {got}. That is right if it counts cells and moves diagonally, and wrong if not. Print the route too.',
    onlyYes: 'The output says that there is a route, but gives neither its cells nor its length.',
    tooMany: 'This maze has too many routes to count.',
    tooLong: 'This text is too long to read.',
  },
};

/** The ways in which a right answer may differ from ours. */
export const CONVENTIONS = {
  fromOne: 'Its rows and columns count from 1.',
  xFirst: 'It gives the column first, as (x, y).',
  reversed: 'It runs from the exit to the entrance.',
  cells: 'It counts cells, which is one more than the moves.',
  diagonals: 'It is right only if diagonal moves are allowed.',
};

export const ORDERS = {
  backtracking: 'Backtracking finds this very route if it tries {order}.',
  'breadth-first': 'Breadth-first search finds this very route if it tries {order}.',
};

export type Convention = keyof typeof CONVENTIONS;
export type Verdict = keyof typeof REASONS;
export type Reason = { [Each in Verdict]: keyof (typeof REASONS)[Each] }[Verdict];

export interface Judgement {
  about: Reason;
  conventions?: Convention[];
  /** What the answer gave, in our rows and columns: a route in order, or cells that are only marked. */
  route?: Position[];
  marked?: Position[];
  /** The first bad cell, and the one before it. */
  cell?: Position;
  previous?: Position;
  got?: number;
  wanted?: number;
  foundBy?: { method: keyof typeof ORDERS; order: DirectionName[] };
}

export function verdictOf({ about }: Judgement): Verdict {
  return about in REASONS.right ? 'right' : about in REASONS.wrong ? 'wrong' : 'unread';
}
