import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ending } from '../../core/method';
import { solveWith } from '../../core/measure';
import { SOLVERS, type SolverName } from '../../core/solvers';
import { Verb } from '../../core/tracing/trace';
import { isLarge } from '../../drawing/canvas';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { Tools } from '../board/Tools';
import { RoutePager } from '../run/RoutePager';
import { partsFor } from '../run/usual-parts';
import { useShown } from '../island/figure';
import { Announcer } from '../controls/Announcer';
import { Sharing } from '../sharing/Sharing';
import { RunView, type Part } from '../run/RunView';
import { runAttributes, Tally } from '../run/Tally';
import { Transport } from '../run/Transport';
import { usePlayhead } from '../run/use-playhead';
import { Answer, AnswerSettings } from './Answer';
import { useRemoteRun } from './use-remote-run';

/** A run of more visits than this is not rerun on the page's own thread at every edit. */
const QUICK_VISITS = 200_000;

/** While the pager is on one of many routes, that is the one to write out. */
const AnswerPart: Part = ({ frame: { run, moment, finished } }) => {
  const paged = !finished && moment.verb === Verb.countRoute;
  return (
    <Answer
      maze={run.maze}
      ending={paged ? { outcome: 'found', route: [...moment.trail] } : run}
      paged={paged}
    />
  );
};

interface Props {
  store: MazeStore;
  name: SolverName;
  options: Setup;
  opened?: Setup;
  setup: Setup;
  onChange(change: Setup): void;
}

/** One method on the playground's maze: in the lessons' widget if it is quick, else in a worker. */
export function Solve(props: Props): JSX.Element {
  const { store, name, options, setup, onChange } = props;
  const { maze } = store;
  const quick = useMemo(
    () =>
      !isLarge(maze) &&
      solveWith(maze, SOLVERS[name], { ...options, maxVisits: QUICK_VISITS }).limit !== 'visits',
    [maze, name, options],
  );
  return (
    <AnswerSettings.Provider value={{ name, setup, onChange }}>
      {quick ? (
        <RunView
          {...props}
          {...partsFor(SOLVERS[name], maze)}
          shareOnly
          above={name === 'all-routes' ? [RoutePager] : []}
          method={SOLVERS[name]}
          below={[AnswerPart]}
        />
      ) : (
        <RemoteSolve {...props} />
      )}
    </AnswerSettings.Provider>
  );
}

function RemoteSolve({ store, name, options, opened }: Props): JSX.Element {
  const { key, summary, shot, board, turns, useFrameAt } = useRemoteRun(store, name, options);
  const playhead = usePlayhead(key, 0, summary?.lastStep ?? 0, opened);
  useFrameAt(playhead.wanted, 'step');
  useShown({ setup: { ...options, method: name, step: playhead.step } });
  const ending: Ending | undefined = summary;
  return (
    <div class="widget" {...runAttributes(name, ending)}>
      <div class="stage">
        {board}
        <Transport playhead={playhead} turns={turns} />
        <Tools store={store}>
          <Sharing shareOnly />
        </Tools>
      </div>
      <div class="desk">
        <div class="status">
          <Announcer class="narration" muted={playhead.playing}>
            {shot?.sentence}
          </Announcer>
          {shot ? <Tally totals={shot.totals} /> : <p class="tally" />}
        </div>
        <Answer maze={store.maze} ending={ending} />
      </div>
    </div>
  );
}
