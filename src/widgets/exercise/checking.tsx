import type { JSX } from 'preact';
import type { MistakeName } from '../../core/mistakes';
import { Maze, type Position } from '../../core/maze';
import { fill } from '../../core/template';
import { bareScene, type Scene } from '../../drawing/scene';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { pageLocale, pathTo } from '../../i18n/paths';
import { argumentsFor, type Report } from '../../practice/exercises/check';
import { openNeighbours, type Cause } from '../../practice/exercises/exercises';
import {
  FUNCTION_NAMES,
  type CodeLanguage,
  type ExerciseName,
} from '../../practice/exercises/names';
import type { News } from '../../programs/messages';
import { runCode } from '../../programs/run-code';
import { markDone } from '../../state/progress';
import { Picture } from '../board/Picture';
import { useLanguage } from '../island/language';
import { ranInto, type Ran } from '../coding/outcomes';

/** The entry in the common mistakes that most often lies behind each cause. */
const MISTAKE_BEHIND: Partial<Record<Cause, MistakeName>> = {
  start: 'wrong-end-popped',
  end: 'success-ignored',
  outside: 'no-lower-bound',
  bounds: 'no-lower-bound',
  wall: 'row-col-swapped',
  wallNeighbour: 'wall-misread',
  jump: 'dead-ends-kept',
  revisit: 'dead-ends-kept',
  missed: 'success-ignored',
  invented: 'no-route-unchecked',
  longer: 'wrong-end-taken',
  stale: 'stale-marks',
  endless: 'no-marks',
  depth: 'no-marks',
  printing: 'no-marks',
  memory: 'no-marks',
};

interface Attempt {
  exercise: ExerciseName;
  language: CodeLanguage;
}

export async function checkAnswer(
  { exercise, language, task }: Attempt & { task: string },
  code: string,
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<Ran & { printed: string; view?: JSX.Element }> {
  let maze: Maze | undefined;
  const result = await runCode(language, { kind: 'check', code, exercise }, signal, (news) => {
    if (news.type === 'case') maze = news.maze;
    onNews(news);
  });
  if (typeof result === 'string') {
    const report: Report = { printed: '', maze, finding: { cause: 'endless' } };
    const view =
      result === 'endless' && maze ? <ReportView {...{ exercise, language, report }} /> : undefined;
    return { ...ranInto({ kind: result }), printed: '', view };
  }
  if (result.passed) markDone(task);
  const ran: Ran = result.failure
    ? ranInto(result.failure)
    : { outcome: result.passed ? 'passed' : 'failed' };
  const view =
    result.passed || result.finding ? (
      <ReportView {...{ exercise, language }} report={result} />
    ) : undefined;
  return { ...ran, printed: result.printed, view };
}

/** The call as the reader could type it, to try the maze for themselves. */
function callText({ exercise, language }: Attempt, maze: Maze): string {
  const [grid, ...places] = argumentsFor(exercise, maze).map((value) =>
    JSON.stringify(value).replaceAll(',', ', '),
  );
  const cells = places.map((cell) =>
    language === 'python' ? cell.replace(/\[(.*)]/, '($1)') : cell,
  );
  return `${FUNCTION_NAMES[exercise][language]}(${[grid, ...cells].join(', ')})`;
}

function ReportView({ report, ...attempt }: Attempt & { report: Report }): JSX.Element {
  const { coding, count, number } = useLanguage(CODING_WORDS);
  const { check } = coding;
  if (!report.finding || !report.maze) {
    return (
      <p class="verdict good" role="status">
        <b>{fill(check.passed, { count: number(report.passed ?? 0) })}</b>
      </p>
    );
  }

  const maze = Maze.revive(report.maze);
  const { cause, cells = [], cell, previous, got = 0, wanted = 0 } = report.finding;
  const name = (position?: Position): string => `(${position?.row},${position?.col})`;
  // A cell past the edge is drawn just outside the maze.
  const near = (value: number, size: number): number => Math.max(-1, Math.min(value, size));
  const cellOf = ({ row, col }: Position): number =>
    maze.cellAt(near(row, maze.rows), near(col, maze.cols));
  const scene: Scene = {
    ...bareScene(maze),
    ring: cells.every((cell) => maze.contains(cell)) ? undefined : 'reserved',
  };
  if (attempt.exercise === 'neighbours') {
    // The same shapes as in lesson 1: a dot for a neighbour, and dashes round a slip.
    const right = openNeighbours(maze);
    for (const given of cells.map(cellOf))
      scene.tiles.set(given, right.includes(given) ? 'neighbour' : 'twin');
    if (cell) scene.tiles.set(cellOf(cell), 'twin');
  } else {
    scene.current = cell && cellOf(cell);
    scene.lines = { route: cells.slice(0, 500).map(cellOf) };
  }
  const values = {
    cell: name(cell),
    previous: name(previous),
    got,
    wanted,
    gotMoves: count(got, 'move'),
    wantedMoves: count(wanted, 'move'),
  };
  // A count that is too high has nothing to do with a queue.
  const mistake = cause === 'longer' && cells.length === 0 ? undefined : MISTAKE_BEHIND[cause];

  return (
    <div class={`report ${attempt.exercise}`} data-cause={cause}>
      <div
        role="img"
        aria-label={check.smallest}
        style={{ width: `${Math.min(3 * (maze.cols + (scene.ring ? 2.5 : 0.5)), 14)}rem` }}
      >
        <Picture scene={scene} />
      </div>
      <div>
        <p class="verdict bad" role="status">
          <b>{check.failed}</b> {fill(check.causes[cause], values)}{' '}
          {mistake && (
            <a href={`${pathTo(pageLocale(), 'common-mistakes')}#${mistake}`}>{check.read}</a>
          )}
        </p>
        <p>
          {check.called} <code>{callText(attempt, maze)}</code>
        </p>
      </div>
    </div>
  );
}
