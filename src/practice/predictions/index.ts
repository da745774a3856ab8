import type { View } from '../../drawing/scene';
import type { Moment } from '../../recording/moment';
import { narrate } from '../../recording/narrate';
import { Replay } from '../../recording/replay';
import type { Run } from '../../recording/run';
import { sceneOf } from '../../recording/run-scene';
import { FULL_ROUND, type Question, type Quiz, type QuizLanguage } from '../quiz';
import type { Examiner } from './examiner';
import { frontier } from './frontier';
import { stack } from './stack';
import { table } from './table';
import { walk } from './walk';

const EXAMINERS: Record<string, Examiner> = { walk, stack, table, frontier };

const SHOWINGS_TO_PASS = 3;

interface Setting {
  name: string;
  view: View;
  panel?: string;
  language: QuizLanguage;
}

/** Pauses a run before each of its choices, and asks what comes next. */
export function predictions(run: Run, { name, view, panel, language }: Setting): Quiz {
  const { method } = run;
  const examiner = EXAMINERS[method.family.name];
  const wording = language.wordingFor(name, method);
  const [earlier, later] = [new Replay(run), new Replay(run)];

  const pauses: { from: number; step: number; nth: number }[] = [];
  /** After each time that the run shows its method's idea, how many questions have been asked. */
  const showings: number[] = [];
  let lastMove = 0;
  for (const moment of later) {
    // A pause is at the move before, since the looks between the two would give the answer away.
    const from = lastMove;
    ({ lastMove } = moment);
    // Where it starts is no choice.
    if (
      moment.visits === 0 ||
      (moment.visits === 1 && method.family.visiting.includes(moment.verb))
    )
      continue;
    for (let nth = 0; nth < examiner.questionsAbout(moment); nth++)
      pauses.push({ from, step: moment.step, nth });
    if (examiner.showsTheIdea?.(moment)) showings.push(pauses.length);
  }

  const shown = (moment: Moment, finished: boolean): Pick<Question, 'scene' | 'panel'> => ({
    scene: sceneOf(moment, finished, view),
    panel: panel ? moment.panel?.(panel, language, wording) : undefined,
  });

  function at(index: number): Question {
    const { from, step, nth } = pauses[index];
    const after = later.seek(step);
    const before = earlier.seek(from);
    const { about, reason, ...asked } = examiner.ask({ before, after, wording, language }, nth);
    const question = {
      ...asked,
      ...shown(before, false),
      reason: reason ?? narrate(after, false, wording, language),
    };
    if (about !== undefined) question.scene.tried = about;
    return question;
  }
  const toPass = examiner.showsTheIdea
    ? (showings[SHOWINGS_TO_PASS - 1] ?? Infinity)
    : Math.min(pauses.length, FULL_ROUND);
  return { length: pauses.length, toPass, at, ending: () => shown(later.seek(Infinity), true) };
}
