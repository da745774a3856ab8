import type { Cell } from '../../core/maze';
import { fill } from '../../core/template';
import { Verb } from '../../core/tracing/frontier';
import { Mark } from '../../drawing/scene';
import type { FrontierMoment } from '../../recording/families/frontier';
import { whyNotEntered, type Examiner, type Pause } from './examiner';

function whyNotTaken({ before, after, language }: Pause<FrontierMoment>, guess: Cell): string {
  const { wrong } = language.practice;
  const ahead = before.waiting.findIndex(({ cell }) => cell === guess);
  const [rank, best] = [guess, after.cell].map((cell) => before.rankOf(cell));

  let sentence = wrong.behind;
  if (!before.run.maze.isOpen(guess)) sentence = wrong.wall;
  else if (before.marks[guess] === Mark.none) sentence = wrong.unseen;
  else if (ahead < 0 || (rank && before.marks[guess] === Mark.visited)) sentence = wrong.visited;
  else if (rank && best) sentence = rank.priority > best.priority ? wrong.total : wrong.estimate;
  return fill(sentence, {
    cell: before.nameOf(guess),
    ahead: language.count(ahead, 'cell'),
    total: rank?.priority,
    bestTotal: best?.priority,
    estimate: rank?.tie,
    bestEstimate: best?.tie,
  });
}

export const frontier: Examiner<FrontierMoment> = {
  // A plain queue's next cell is there to read, so what joins it is asked as well.
  questionsAbout: ({ verb, discipline }) =>
    +(verb === Verb.visit || (verb === Verb.discover && discipline === 'queue')),
  ask(pause) {
    const { before, after, language } = pause;
    const { prompts } = language.practice;
    const answer = after.cell;
    if (after.verb === Verb.discover) {
      const prompt = fill(prompts.add, { here: before.nameOf(before.here) });
      return {
        kind: 'cell',
        answer,
        prompt,
        explain: (guess) => whyNotEntered(pause, guess, answer),
      };
    }
    const best = before.rankOf(answer);
    const ties = before.waiting.filter(
      ({ priority, tie }) => best && priority === best.priority && tie === best.tie,
    );
    return {
      kind: 'cell',
      answer,
      asGood: ties.map(({ cell }) => cell),
      prompt: best ? prompts.best : prompts.take,
      explain: (guess) => whyNotTaken(pause, guess),
    };
  },
};
