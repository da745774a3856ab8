import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ending } from '../../core/method';
import { SOLVERS, type SolverName } from '../../core/solvers';
import { sceneOf } from '../../recording/run-scene';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { Replay } from '../../recording/replay';
import { figureBudget, record, type RunOptions } from '../../recording/run';
import { scoresOf, SOLVER_NAMES, type Score } from '../../recording/scores';
import { stepsByVisit, totalsOf, type Totals } from '../../recording/totals';
import { Board } from '../board/Board';
import { Tools } from '../board/Tools';
import { Announcer } from '../controls/Announcer';
import { useShown } from '../island/figure';
import { useLanguage } from '../island/language';
import { Sharing } from '../sharing/Sharing';
import { runAttributes, Tally } from '../run/Tally';
import { Transport } from '../run/Transport';
import { usePlayhead, type Playhead } from '../run/use-playhead';
import { Scores } from './Scores';

export interface RaceProps {
  store: MazeStore;
  names: SolverName[];
  onNames(names: SolverName[]): void;
  options?: RunOptions;
  shareOnly?: boolean;
  opened?: Setup;
}

interface Lane {
  board: ComponentChildren;
  ending?: Ending;
  totals?: Totals;
}

/** Two methods under one playhead. A step is one visit by each, which makes the race a fair one. */
export function Comparison(props: RaceProps): JSX.Element {
  const { store, names, options } = props;
  const { maze } = store;
  const runs = useMemo(
    () =>
      names.map((name) => {
        const replay = new Replay(record(maze, SOLVERS[name], options));
        return { replay, steps: stepsByVisit(replay.run) };
      }),
    [maze, names.join(), options],
  );
  const scores = useMemo(
    () => scoresOf(maze, { maxVisits: figureBudget(maze), ...options }),
    [maze, options],
  );
  const playhead = usePlayhead(
    runs,
    0,
    Math.max(...runs.map(({ steps }) => steps.length)),
    props.opened,
  );
  const lanes = runs.map(({ replay, steps }) => {
    const frame = replay.frameAt(steps[playhead.step] ?? Infinity);
    const board = <Board scene={sceneOf(frame, 'picture')} store={store} />;
    return { board, ending: replay.run, totals: totalsOf(frame) };
  });
  return <Race {...props} {...{ lanes, playhead, scores }} />;
}

/** The layout of a comparison, wherever its runs are worked out. */
export function Race(
  props: RaceProps & { lanes: Lane[]; playhead: Playhead; scores: Score[] },
): JSX.Element {
  const { comparison, nameOf } = useLanguage();
  const { store, names, playhead } = props;
  useShown({ setup: { ...props.options, method: names[0], rival: names[1], step: playhead.step } });
  return (
    <div class="comparison">
      {props.lanes.map(({ board, ending, totals }, side) => (
        <div class="lane" {...runAttributes(names[side], ending)}>
          <select
            aria-label={side ? comparison.second : comparison.first}
            value={names[side]}
            onChange={(event) =>
              props.onNames(names.with(side, event.currentTarget.value as SolverName))
            }
          >
            {SOLVER_NAMES.map((name) => (
              <option value={name}>{nameOf(name)}</option>
            ))}
          </select>
          {board}
          <Announcer class="score" muted={playhead.playing}>
            {totals && <Tally totals={totals} />}
          </Announcer>
        </div>
      ))}
      <div class="desk">
        <Transport playhead={playhead} />
        <Tools store={store}>
          <Sharing shareOnly={props.shareOnly} />
        </Tools>
        <Scores scores={props.scores} chosen={names} />
      </div>
    </div>
  );
}
