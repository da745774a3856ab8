import { estimator } from '../core/estimate';
import { fill } from '../core/template';
import { Verb } from '../core/tracing/trace';
import { sceneOf, type View } from '../recording/run-scene';
import { cellName } from '../i18n/cell-names';
import { narrate, shiftOf, type Script } from '../recording/narrate';
import { waiting, type Discipline } from '../recording/frontier';
import { Replay } from '../recording/replay';
import type { Run } from '../recording/run';
import { whyNotTaken, whyNotEntered } from './explanations';
import type { Question, Quiz, QuizLanguage } from './quiz';

interface Setting {
  script: Script;
  view: View;
  frontier?: Discipline;
  marksLate?: boolean;
  language: QuizLanguage;
}

const ASKED = [Verb.walk, Verb.advance, Verb.retreat, Verb.write, Verb.lower, Verb.visit];

/** Pauses a run before each of its choices, and asks what comes next. */
export function predictions(
  run: Run,
  { script, view, frontier, marksLate, language }: Setting,
): Quiz {
  const { recording, maze } = run;
  const { prompts, wrong } = language.practice;
  const estimate = estimator(maze, run.directions);
  const replay = new Replay(run);
  // A plain queue's next cell is there to read, so what joins it is asked as well.
  const verbs = frontier === 'queue' ? [...ASKED, Verb.discover] : ASKED;
  const pauses = recording
    .stepsWith(verbs)
    .slice(1)
    // Popping the entrance leaves no cell to pick.
    .filter(
      (step) =>
        recording.verbAt(step - 1) !== Verb.retreat || recording.cellAt(step - 1) !== maze.entrance,
    )
    // A lowering is asked twice: first where, then, as a negative step, what count.
    .flatMap((step) => (recording.verbAt(step - 1) === Verb.lower ? [step, -step] : step));

  function at(index: number): Question {
    const step = Math.abs(pauses[index]);
    const verb = recording.verbAt(step - 1);
    const after = replay.frameAt(step);
    const reason = narrate(after, script, language);
    const cell = verb === Verb.discover ? after.moment.cell : after.moment.here;
    const frame = replay.frameAt(step - 1);
    const { here, counts } = frame.moment;
    const values = {
      here: cellName(maze, here, shiftOf(frame)),
      cell: cellName(maze, cell, shiftOf(frame)),
      count: counts.get(here),
      old: counts.get(cell),
    };
    const shown = { frame, reason, scene: sceneOf(frame, view) };

    if (pauses[index] < 0) {
      shown.scene.tiles.set(cell, 'neighbour');
      const explain = (guess: number): string =>
        fill(guess >= values.old ? wrong.notLower : wrong.count, { ...values, guess });
      const answer = recording.valueAt(step - 1);
      return { ...shown, kind: 'count', answer, prompt: fill(prompts.count, values), explain };
    }
    let asked: keyof typeof prompts = frame.moment.prepared > 0 ? 'call' : 'move';
    if (frame.moment.verb === Verb.leave) asked = 'returned';
    if (verb === Verb.discover) asked = 'add';
    if (verb === Verb.visit) asked = frontier === 'ranking' ? 'best' : 'take';
    const ties = (other: number): boolean =>
      counts.get(other) === counts.get(cell) && estimate(other) === estimate(cell);
    return {
      ...shown,
      // The narration would give away the count, which is the next question.
      reason: verb === Verb.lower ? fill(prompts.lowers, values) : reason,
      kind: 'cell',
      answer: cell,
      asGood: asked === 'best' ? waiting(frame, 'ranking').filter(ties) : undefined,
      prompt: fill(prompts[asked], values),
      explain: (guess) =>
        verb === Verb.visit
          ? whyNotTaken(frame, guess, cell, frontier, language)
          : whyNotEntered(
              frame,
              guess,
              cell,
              { retreats: verb === Verb.retreat, marksLate },
              language,
            ),
    };
  }
  function ending(): Pick<Question, 'scene' | 'frame'> {
    const frame = replay.frameAt(run.lastStep);
    return { frame, scene: sceneOf(frame, view) };
  }
  return { length: pauses.length, at, ending };
}
