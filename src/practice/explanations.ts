import { estimator } from '../core/estimate';
import type { Cell } from '../core/maze';
import { fill } from '../core/template';
import { cellName } from '../i18n/cell-names';
import { obstacleText, shiftOf } from '../recording/narrate';
import { waiting, type Discipline } from '../recording/frontier';
import { Mark } from '../recording/moment';
import { directionIndex } from '../recording/obstacles';
import type { Frame } from '../recording/replay';
import type { QuizLanguage } from './quiz';

/** Why a search that is looking round from its current cell does not go on to `guess`. */
export function whyNotEntered(
  frame: Frame,
  guess: Cell,
  answer: Cell,
  { retreats, marksLate }: { retreats: boolean; marksLate?: boolean },
  language: QuizLanguage,
): string {
  const { run, moment } = frame;
  const { wrong } = language.practice;
  const { here } = moment;
  const names = {
    here: cellName(run.maze, here, shiftOf(frame)),
    cell: cellName(run.maze, guess, shiftOf(frame)),
  };
  if (guess === here) return fill(wrong.here, names);
  const index = directionIndex(run, here, guess);
  if (index < 0)
    return fill(retreats && moment.trail.includes(guess) ? wrong.farBack : wrong.far, names);

  const direction = run.directions[index];
  const first = directionIndex(run, here, answer);
  // Faulty code that marks late would add a waiting cell again, when its turn came.
  const stillToCome = marksLate && index > first && moment.marks[guess] === Mark.frontier;
  const obstacle = !stillToCome && obstacleText(frame, here, direction, language);
  const wayBack = moment.marks[guess] === Mark.marked && guess === moment.trail.at(-2);
  if (obstacle) return fill(wayBack ? wrong.earlyRetreat : wrong.blocked, { ...names, obstacle });
  return fill(wrong.later, {
    direction: language.directions[direction.name],
    first: language.directions[run.directions[first].name],
  });
}

/** Why `guess` is not the next cell to be taken from the frontier. */
export function whyNotTaken(
  frame: Frame,
  guess: Cell,
  answer: Cell,
  discipline: Discipline = 'queue',
  language: QuizLanguage,
): string {
  const { maze } = frame.run;
  const { counts, marks } = frame.moment;
  const { wrong } = language.practice;
  const estimate = estimator(maze, frame.run.directions);
  const ahead = waiting(frame, discipline).indexOf(guess);
  const values = {
    cell: cellName(maze, guess),
    ahead: language.count(ahead, 'cell'),
    total: counts.get(guess) + estimate(guess),
    bestTotal: counts.get(answer) + estimate(answer),
    estimate: estimate(guess),
    bestEstimate: estimate(answer),
  };

  let sentence = wrong.estimate;
  if (!maze.isOpen(guess)) sentence = wrong.wall;
  else if (ahead < 0) sentence = marks[guess] === Mark.none ? wrong.unseen : wrong.visited;
  else if (discipline !== 'ranking') sentence = wrong.behind;
  else if (values.total > values.bestTotal) sentence = wrong.total;
  return fill(sentence, values);
}
