import type { JSX } from 'preact';
import { Maze, type Position } from '../../core/maze';
import { fill } from '../../core/template';
import { bareScene, type Scene } from '../../drawing/scene';
import { CHECKING_WORDS } from '../../i18n/areas/checking';
import { pageLocale, pathTo } from '../../i18n/paths';
import type { Report } from '../../practice/exercises/check';
import type { Evidence } from '../../practice/exercises/evidence';
import { openNeighbours, type Cause } from '../../practice/exercises/exercises';
import { functionName } from '../../practice/exercises/names';
import type { News } from '../../programs/messages';
import { runCode } from '../../programs/run-code';
import { markDone } from '../../state/progress';
import { Picture } from '../board/Picture';
import { useLanguage } from '../island/language';
import { handOver } from '../debugger/handing-over';
import { callText, programOf, type Attempt } from './failing-call';
import { ranInto, type Ran } from '../coding/outcomes';

/** The part of the common mistakes that is about each piece of evidence, or each symptom. */
const READING: Partial<Record<Evidence | Cause, string>> = {
  inverted: 'wall-misread',
  transposed: 'row-col-swapped',
  noRoute: 'no-route-unchecked',
  deadEnds: 'dead-ends-kept',
  stale: 'stale-marks',
  wall: 'my-route-goes-through-a-wall',
  longer: 'my-route-is-not-the-shortest',
  endless: 'it-never-stops',
  depth: 'it-never-stops',
};

function readingFor({ evidence, finding }: Report): string | undefined {
  if (evidence) return evidence === 'bounds' ? 'no-lower-bound' : READING[evidence];
  // A count that is too high has nothing to do with a route.
  return finding?.cause === 'longer' && !finding.cells
    ? undefined
    : finding && READING[finding.cause];
}

export async function checkAnswer(
  { exercise, language, task }: Omit<Attempt, 'code'> & { task: string },
  code: string,
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<Ran & { printed: string; view?: JSX.Element }> {
  let maze: Maze | undefined;
  const result = await runCode({ kind: 'check', language, code, exercise }, signal, (news) => {
    if (news.type === 'case') maze = news.maze;
    onNews(news);
  });
  if (typeof result === 'string') {
    const report: Report = { printed: '', maze, finding: { cause: 'endless' } };
    const view =
      result === 'endless' && maze ? (
        <ReportView {...{ exercise, language, code, report }} />
      ) : undefined;
    return { ...ranInto({ kind: result }), printed: '', view };
  }
  if (result.passed) markDone(task);
  const ran: Ran = result.failure
    ? ranInto(result.failure)
    : { outcome: result.passed ? 'passed' : 'failed' };
  const view =
    result.passed || result.finding ? (
      <ReportView {...{ exercise, language, code }} report={result} />
    ) : undefined;
  return { ...ran, printed: result.printed, view };
}

function ReportView({ report, ...attempt }: Attempt & { report: Report }): JSX.Element {
  const { check, count, number } = useLanguage(CHECKING_WORDS);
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
  const mistake = readingFor(report);
  const call = callText(attempt, maze);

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
          {report.evidence && `${check.evidence[report.evidence]} `}
          {mistake && (
            <a href={`${pathTo(pageLocale(), 'common-mistakes')}#${mistake}`}>{check.read}</a>
          )}
        </p>
        <p>
          {check.called} <code>{call}</code>
        </p>
        {attempt.language !== 'typescript' && (
          <button
            type="button"
            onClick={() =>
              handOver(
                functionName(attempt.exercise, attempt.language),
                programOf(attempt, maze, check.grid),
              )
            }
          >
            {check.stepThrough}
          </button>
        )}
      </div>
    </div>
  );
}
