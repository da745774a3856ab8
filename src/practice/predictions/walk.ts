import { fill } from '../../core/template';
import { Verb } from '../../core/tracing/walk';
import type { WalkMoment } from '../../recording/families/walk';
import { whyNotEntered, type Examiner } from './examiner';

export const walk: Examiner<WalkMoment> = {
  questionsAbout: ({ verb }) => +(verb === Verb.walk),
  ask(pause) {
    const { before, after, language } = pause;
    return {
      kind: 'cell',
      answer: after.here,
      prompt: fill(language.practice.prompts.move, { here: before.nameOf(before.here) }),
      explain: (guess) => whyNotEntered(pause, guess, after.here, true),
    };
  },
};
