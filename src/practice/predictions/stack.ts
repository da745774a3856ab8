import { fill } from '../../core/template';
import { Verb } from '../../core/tracing/stack';
import type { StackMoment } from '../../recording/families/stack';
import { NONE } from '../../recording/moment';
import { whyNotEntered, type Examiner } from './examiner';

export const stack: Examiner<StackMoment> = {
  // Popping the entrance leaves no cell to pick.
  questionsAbout: ({ verb, here }) =>
    +(verb === Verb.advance || (verb === Verb.retreat && here !== NONE)),
  ask(pause) {
    const { before, after, language } = pause;
    const { prompts, wrong } = language.practice;
    const here = before.nameOf(before.here);
    const retreats = after.verb === Verb.retreat;
    function explain(guess: number): string {
      if (guess === before.previous) return fill(wrong.earlyRetreat, { here });
      if (before.run.maze.isExit(before.here)) return wrong.atExit;
      const isFar = guess !== before.here && !before.directionBetween(before.here, guess);
      if (retreats && isFar && before.trail.includes(guess))
        return fill(wrong.farBack, { cell: before.nameOf(guess) });
      return whyNotEntered(pause, guess, retreats ? undefined : after.here, true);
    }
    return { kind: 'cell', answer: after.here, prompt: fill(prompts.move, { here }), explain };
  },
};
