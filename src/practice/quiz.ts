import type { Scene } from '../drawing/scene';
import type { practice } from '../i18n/en/practice';
import type { Language } from '../i18n/language';
import type { Panel } from '../recording/moment';

export interface Question {
  prompt: string;
  scene: Scene;
  /** The run's stack or queue, if that is shown. */
  panel?: Panel;
  /** Whether the answer is a cell to pick or a count to type. */
  kind: 'cell' | 'count';
  answer: number;
  /** Picks that tie with the answer, and so are right too. */
  asGood?: number[];
  /** What to say once the answer is known. */
  reason: string;
  /** Why a guess that is not the answer is wrong. */
  explain(guess: number): string;
}

/** Questions are made one at a time, since a long run has very many. */
export interface Quiz {
  length: number;
  /** The right answers that a pass takes. On some mazes there are not so many questions. */
  toPass: number;
  at(index: number): Question;
  /** What to show after the last question, if the quiz is about a run. */
  ending?(): Pick<Question, 'scene' | 'panel'>;
}

/** A quiz is passed after this many answers, or at its end if it is shorter. */
export const FULL_ROUND = 20;
/** A shorter quiz, on a tiny maze, does not count towards progress. */
export const SHORTEST_ROUND = 5;

/** A language with the words that quizzes need. */
export type QuizLanguage = Language & { practice: typeof practice };
