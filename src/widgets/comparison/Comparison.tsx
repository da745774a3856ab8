import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SolverName } from '../../core/solvers';
import type { RunOptions } from '../../recording/run';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { Tools } from '../board/Tools';
import { Announcer } from '../controls/Announcer';
import { useShown, type Steering } from '../island/figure';
import { useLanguage } from '../island/language';
import { runAttributes, Tally } from '../run/Tally';
import { Speed, Transport } from '../run/Transport';
import { useFeed } from '../run/use-feed';
import { usePlayhead } from '../run/use-playhead';
import { Sharing } from '../sharing/Sharing';
import { Scores } from './Scores';

interface Props {
  store: MazeStore;
  names: SolverName[];
  onNames(names: SolverName[]): void;
  /** The methods to choose from, and to list the scores of. */
  choices: SolverName[];
  options?: RunOptions;
  isTool?: boolean;
  opened?: Setup;
}

/** Two methods under one playhead. A step is one visit by each, which makes the race a fair one. */
export function Comparison({
  store,
  names,
  choices,
  options,
  opened,
  ...props
}: Props): JSX.Element {
  const { comparison, nameOf } = useLanguage();
  const feeds = [
    useFeed(store, { name: names[0], options }),
    useFeed(store, { name: names[1], options }),
  ];
  const race = useMemo(
    () => ({}),
    feeds.map(({ key }) => key),
  );
  const last = Math.max(...feeds.map(({ summary }) => (summary ? summary.visits + 1 : 0)));
  const playhead = usePlayhead(race, 0, last);
  const [sought, seekSoon] = useState<Steering>();
  useLayoutEffect(() => opened && seekSoon(opened), [opened]);
  useLayoutEffect(() => {
    if (sought?.step !== undefined) playhead.seek(sought.step, sought.play);
  }, [sought]);
  useShown({
    setup: { ...options, method: names[0], rival: names[1], step: playhead.step },
    steer: ({ step = Infinity, play }) => seekSoon({ step, play }),
  });

  return (
    <div class="comparison">
      {feeds.map(({ summary, useShot }, side) => {
        const { shot, board } = useShot({
          position: playhead.wanted,
          unit: 'visit',
          view: 'picture',
          panels: [],
        });
        return (
          <div class="lane" {...runAttributes(names[side], summary)}>
            <select
              aria-label={side ? comparison.second : comparison.first}
              value={names[side]}
              onChange={(event) =>
                props.onNames(names.with(side, event.currentTarget.value as SolverName))
              }
            >
              {[...new Set([...choices, names[side]])].map((name) => (
                <option value={name}>{nameOf(name)}</option>
              ))}
            </select>
            {board}
            <Announcer class="score" muted={playhead.playing}>
              <Tally totals={shot?.totals} />
            </Announcer>
          </div>
        );
      })}
      <div class="desk">
        <Transport playhead={playhead} />
        <Tools store={store} unfolded={props.isTool}>
          <Speed playhead={playhead} />
          <Sharing shareOnly={props.isTool} />
        </Tools>
        <Scores maze={store.maze} names={choices} options={options} chosen={names} />
      </div>
    </div>
  );
}
