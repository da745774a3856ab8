import type { Cell } from '../../core/maze';
import { fill } from '../../core/template';
import { Look } from '../../core/tracing/trace';
import { Mark } from '../../drawing/scene';
import type { Wording } from '../../i18n/common';
import type { Moment } from '../../recording/moment';
import { reasonText } from '../../recording/narrate';
import type { Question, QuizLanguage } from '../quiz';

/** A run, paused before one of its moves. */
export interface Pause<Kind extends Moment> {
  before: Kind;
  after: Kind;
  wording: Wording;
  language: QuizLanguage;
}

/** How to ask about the runs of one family. */
export interface Examiner<Kind extends Moment = Moment> {
  /** How many questions to ask about the move that has just been made. */
  questionsAbout(after: Kind): number;
  /** Where the method's idea is only in some moves, a pass takes several of those. */
  showsTheIdea?(after: Kind): boolean;
  /** The parts of one that are not simply the paused run. */
  ask(
    pause: Pause<Kind>,
    nth: number,
  ): Omit<Question, 'scene' | 'reason'> & { reason?: string; about?: Cell };
}

/**
 * Why a search that is looking round from its current cell does not go on to `guess`. With
 * `marksBar`, any marked cell is known to be barred, even before its turn has come.
 */
export function whyNotEntered(
  { before, after, wording, language }: Pause<Moment>,
  guess: Cell,
  answer: Cell | undefined,
  marksBar: boolean = false,
): string {
  const { wrong } = language.practice;
  const { here, run } = before;
  const names = { here: before.nameOf(here), cell: before.nameOf(guess) };
  const direction = before.directionBetween(here, guess);
  if (!direction) return fill(guess === here ? wrong.here : wrong.far, names);

  const isMarked = before.marks[guess] !== Mark.none;
  let look = after.declined.find(({ cell }) => cell === guess);
  if (!look && !run.maze.isOpen(guess))
    return fill(wrong.blocked, {
      ...names,
      obstacle: fill(wording.wall, { direction: language.directions[direction.name] }),
    });
  if (!look && isMarked && marksBar) look = { verb: Look.seen, cell: guess };
  if (look)
    return fill(wrong.blocked, {
      ...names,
      obstacle: reasonText(before, here, look, wording, language),
    });

  const first = answer === undefined ? undefined : before.directionBetween(here, answer);
  const isLater = first && run.directions.indexOf(first) < run.directions.indexOf(direction);
  return fill(isLater ? (isMarked ? wrong.notItsTurn : wrong.later) : wrong.tried, {
    ...names,
    direction: language.directions[direction.name],
    first: first && language.directions[first.name],
  });
}
