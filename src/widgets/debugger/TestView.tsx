import type { JSX } from 'preact';
import { sentencesOf } from '../../core/answers/sentences';
import { Maze } from '../../core/maze';
import { solve } from '../../core/solve';
import { fill } from '../../core/template';
import { Drawing } from '../../debugging/drawing';
import type { Corrections } from '../../debugging/program-maze';
import { ANSWER_WORDS } from '../../i18n/areas/answers';
import { TESTING_WORDS } from '../../i18n/areas/testing';
import { pageLocale, pathTo } from '../../i18n/paths';
import type { News } from '../../programs/messages';
import { runCode, type Interruption } from '../../programs/run-code';
import { AIMS, MOVES, type Task } from '../../testing/grading';
import { withMaze, type Texts } from '../../testing/locating';
import { planFor } from '../../testing/plan';
import type { TestReport } from '../../testing/trial';
import { answerScene } from '../board/answer-scene';
import { Picture } from '../board/Picture';
import { TroubleView } from '../coding/Output';
import { Choice } from '../controls/Choice';
import { useLanguage } from '../island/language';
import { nameOfCell } from './Findings';
import { handOver } from './handing-over';
import type { Session } from './session';

/** A report, with the program as it would be with the failing maze in it. */
type Report = TestReport & { failing?: Texts; wall?: string };

export interface Tested {
  report: Report;
  chosen: Partial<Task>;
  texts: Texts & { args: string; language: string };
}

/** Nothing, if the program did not begin to run: its own error then says why. */
export async function test(
  { request, recording, drawing, trouble }: Session,
  corrections: Corrections,
  chosen: Partial<Task>,
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<Report | Interruption | undefined> {
  if (recording.length === 0 || /^(stopped|input|file|import|keys)$/.test(trouble?.kind ?? ''))
    return undefined;
  const plan = planFor(new Drawing(recording, drawing.source, corrections), request);
  if (typeof plan === 'string') return { verdict: 'unread', obstacle: plan };
  const result = await runCode({ ...request, kind: 'test', plan, chosen }, signal, onNews);
  if (result === 'endless') return { verdict: 'unread', obstacle: 'slow' };
  if (typeof result === 'string') return result;
  const report = result.report && { ...result.report, wall: plan.written.wall };
  return report?.verdict === 'wrong'
    ? { ...report, failing: withMaze(request, plan.written, Maze.revive(report.failed.maze)) }
    : report;
}

function Failure({
  report,
  args,
}: {
  report: Report & { verdict: 'wrong' };
  args: string;
}): JSX.Element {
  const { testing: words, answers, count } = useLanguage(TESTING_WORDS, ANSWER_WORDS);
  const { failed, hint, task, failing } = report;
  const { maze, judgement, failure, printed } = failed;
  const { route } = solve(maze, 'breadth-first', { directions: MOVES[task.moves] });
  // Where the program gave no route to draw, the one that it should have found is drawn.
  const scene = answerScene(maze, judgement?.route || judgement?.marked ? judgement : { route });
  return (
    <div class="failing">
      <div role="img" aria-label={words.failing}>
        <Picture scene={scene} />
      </div>
      <div>
        {failure && <TroubleView trouble={failure} />}
        <p>
          {judgement
            ? sentencesOf(judgement, answers, String).join(' ')
            : fill(words.truth[route.length > 0 ? 'route' : 'none'], {
                moves: count(route.length - 1, 'move'),
              })}
        </p>
        {hint && (
          <p>
            {words.hints[hint]}{' '}
            <a href={`${pathTo(pageLocale(), 'common-mistakes')}#${hint}`}>{words.read}</a>
          </p>
        )}
        {printed.trim() ? (
          <>
            <small aria-hidden="true">{words.printed}</small>
            <pre tabIndex={0} role="group" aria-label={words.printed}>
              {printed.slice(-2000)}
            </pre>
          </>
        ) : (
          <p>{words.printedNothing}</p>
        )}
        <button
          type="button"
          class="primary"
          onClick={() => failing && handOver(words.programName, failing.code, { ...failing, args })}
        >
          {words.stepThrough}
        </button>
      </div>
    </div>
  );
}

/** What came of trying a program on other mazes, and what it was taken to be for. */
export function TestView({
  report,
  texts,
  onChoose,
}: Tested & { onChoose(task: Task): void }): JSX.Element {
  const { testing: words, number } = useLanguage(TESTING_WORDS);
  const { verdict, task, ends } = report;
  return (
    <div class="test-report">
      <p class={`verdict ${{ right: 'good', wrong: 'bad', unread: '' }[verdict]}`} role="status">
        <b>{fill(words[verdict], { count: verdict === 'right' ? number(report.count) : 0 })}</b>{' '}
        {verdict === 'unread' && words.obstacles[report.obstacle]}
      </p>
      {verdict === 'wrong' && <Failure report={report} args={texts.args} />}
      {task && (
        <div class="task-choices">
          <span aria-hidden="true">{words.meant}</span>
          <Choice
            label={words.meant}
            keys={AIMS}
            names={words.aims}
            chosen={task.aim}
            onChoose={(aim) => onChoose({ ...task, aim })}
          />
          <span aria-hidden="true">{words.mayMove}</span>
          <Choice
            label={words.mayMove}
            keys={Object.keys(MOVES) as Task['moves'][]}
            names={words.moves}
            chosen={task.moves}
            onChoose={(moves) => onChoose({ ...task, moves })}
          />
        </div>
      )}
      {ends && (
        <small>
          {fill(words.ends, {
            wall: report.wall,
            entrance: nameOfCell(ends.entrance),
            exit: nameOfCell(ends.exit),
          })}
        </small>
      )}
      {verdict === 'unread' && report.obstacle === 'task' && task && (
        <button type="button" class="primary" onClick={() => onChoose(task)}>
          {words.confirm}
        </button>
      )}
    </div>
  );
}
