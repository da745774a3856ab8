import { fill } from '../../core/template';
import { Verb } from '../../core/tracing/table';
import type { TableMoment } from '../../recording/families/table';
import { whyNotEntered, type Examiner } from './examiner';

export const table: Examiner<TableMoment> = {
  // A lowering is asked twice: first where, and then what count.
  questionsAbout: ({ verb, lowered }) => (verb === Verb.write ? 1 + +lowered : 0),
  showsTheIdea: ({ verb, lowered }) => verb === Verb.write && lowered,
  ask(pause, nth) {
    const { before, after, language } = pause;
    const { prompts, wrong } = language.practice;
    const values = {
      here: before.nameOf(before.here),
      cell: before.nameOf(after.cell),
      count: before.table[before.here],
      old: after.replaced,
    };
    if (nth === 1) {
      return {
        kind: 'count',
        about: after.cell,
        answer: after.table[after.cell],
        prompt: fill(prompts.count, values),
        explain: (guess) =>
          fill(guess >= values.old ? wrong.notLower : wrong.count, { ...values, guess }),
      };
    }
    return {
      kind: 'cell',
      answer: after.cell,
      prompt: fill(before.verb === Verb.leave ? prompts.returned : prompts.call, values),
      // The narration would give away the count, which is the next question.
      reason: after.lowered ? fill(prompts.lowers, values) : undefined,
      explain: (guess) => whyNotEntered(pause, guess, after.cell),
    };
  },
};
