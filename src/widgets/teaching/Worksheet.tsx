import { render, type JSX } from 'preact';
import { CLOCKWISE } from '../../core/directions';
import type { Maze } from '../../core/maze';
import { movesOf, runMethod } from '../../core/method';
import { SOLVERS } from '../../core/solvers';
import { fill } from '../../core/template';
import { Verb } from '../../core/tracing/stack';
import { sceneOf } from '../../recording/run-scene';
import { bareScene, type Scene } from '../../drawing/scene';
import { CLASSROOM_WORDS } from '../../i18n/areas/classroom';
import { cellName } from '../../i18n/cell-names';
import type { Setup } from '../../state/links';
import { distancesIn } from '../../recording/detours';
import type { StackMoment } from '../../recording/families/stack';
import { Replay } from '../../recording/replay';
import { record } from '../../recording/run';
import { Picture } from '../board/Picture';
import { pageLanguage } from '../island/language';

/** The largest side at which a cell is big enough to write in. */
export const LARGEST_WORKSHEET = 12;
const ROWS_PER_TABLE = 18;

function Sheet({
  maze,
  setup,
  answers,
}: {
  maze: Maze;
  setup: Setup;
  answers: boolean;
}): JSX.Element {
  const { classroom, directions: names, list } = pageLanguage(CLASSROOM_WORDS);
  const words = classroom.worksheet;
  // The questions are about four directions, in the figure's order if it has one.
  const directions = setup.directions?.length === 4 ? setup.directions : CLOCKWISE;
  const { countFrom = 0 } = setup;
  const replay = new Replay<StackMoment>(
    record(maze, SOLVERS.backtracking, { directions, countFrom }),
  );
  const shortest = runMethod(maze, SOLVERS['breadth-first']);
  const { recording } = replay.run;
  const length = replay.seek(Infinity).moves;
  const events = Array.from({ length: Math.min(length, 2 * ROWS_PER_TABLE) }, (_, index) => {
    const { verb, cell, trail } = replay.seek(recording.stepOfMove(index + 1));
    const row = [
      verb === Verb.advance ? words.push : words.pop,
      cellName(maze, cell, countFrom),
      trail.length,
    ];
    return answers || index === 0 ? row : ['', '', ''];
  });

  const blank: Scene = { ...bareScene(maze), countFrom };
  const counted: Scene = { ...bareScene(maze), countFrom, lines: { route: shortest.route } };
  for (const [cell, count] of distancesIn(maze)) counted.labels.set(cell, String(count));
  const result = (run: { route: unknown[] }): string | number =>
    answers ? (movesOf(run) ?? words.none) : '______';

  return (
    <section>
      <h1>
        {answers ? words.key : words.title}{' '}
        <small>{!answers && `${words.name} ____________________`}</small>
      </h1>
      <h2>{words.stack}</h2>
      <p>
        {fill(words.stackTask, { order: list(directions.map((name) => names[name])) })}{' '}
        {length > events.length && words.firstOnly}
      </p>
      <div>
        <Picture scene={answers ? sceneOf(replay.seek(Infinity), true, 'picture') : blank} />
        {[0, ROWS_PER_TABLE]
          .filter((first) => first < events.length)
          .map((first) => (
            <table>
              <tr>
                <td />
                {words.columns.map((column) => (
                  <th>{column}</th>
                ))}
              </tr>
              {events.slice(first, first + ROWS_PER_TABLE).map((row, index) => (
                <tr>
                  {[first + index + 1, ...row].map((entry) => (
                    <td>{entry}</td>
                  ))}
                </tr>
              ))}
            </table>
          ))}
      </div>
      <h2>{words.counts}</h2>
      <div>
        <Picture scene={answers ? counted : blank} />
        <p>
          {words.countsTask}
          <br />
          <br />
          {fill(words.result, { backtracking: result(replay.run), shortest: result(shortest) })}
        </p>
      </div>
    </section>
  );
}

let printing = new AbortController();

/** Prints a worksheet and its answer key in place of the page. */
export function printWorksheet(maze: Maze, setup: Setup): void {
  // What was to put the last worksheet away must not bring the page back under this one.
  printing.abort();
  const { signal } = (printing = new AbortController());
  document.querySelector('.worksheet')?.remove();
  const paper = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'worksheet' }),
  );
  render(
    [false, true].map((answers) => <Sheet {...{ maze, setup, answers }} />),
    paper,
  );
  document.body.classList.add('has-worksheet');
  const putAway = (): void => {
    paper.remove();
    document.body.classList.remove('has-worksheet');
  };
  // Some browsers report that printing is over before they have laid the pages out.
  addEventListener(
    'afterprint',
    () => {
      for (const type of ['pointerdown', 'keydown', 'beforeprint'])
        addEventListener(type, putAway, { once: true, signal });
    },
    { once: true, signal },
  );
  print();
}
