import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isLarge } from '../../drawing/canvas';
import type { RunOptions } from '../../recording/run';
import type { Score } from '../../recording/scores';
import { Comparison, Race, type RaceProps } from '../comparison/Comparison';
import { useJob, Working } from '../controls/jobs';
import { usePlayhead } from '../run/use-playhead';
import { useRemoteRun } from './use-remote-run';

/** Up to this many cells, every method together takes about a frame. */
const QUICK_CELLS = 625;

type Props = RaceProps & { options: RunOptions };

export function Compare(props: Props): JSX.Element {
  const { maze } = props.store;
  return isLarge(maze) || maze.rows * maze.cols > QUICK_CELLS ? (
    <RemoteComparison {...props} />
  ) : (
    <Comparison {...props} />
  );
}

function RemoteComparison(props: Props): JSX.Element {
  const { store, names, options } = props;
  const { maze } = store;
  const runs = [useRemoteRun(store, names[0], options), useRemoteRun(store, names[1], options)];
  const race = useMemo(
    () => ({}),
    runs.map(({ key }) => key),
  );
  const playhead = usePlayhead(
    race,
    0,
    Math.max(...runs.map(({ summary }) => (summary ? summary.visits + 1 : 0))),
    props.opened,
  );
  runs[0].useFrameAt(playhead.wanted, 'visit');
  runs[1].useFrameAt(playhead.wanted, 'visit');

  const job = useJob();
  const [scores, setScores] = useState<{ of: object; rows: Score[] }>();
  const subject = useMemo(() => ({}), [maze, options]);
  const score = (): void =>
    job.run(async (work) => setScores({ of: subject, rows: await work.scores(maze, options) }));
  useLayoutEffect(score, [subject]);

  const lanes = runs.map(({ board, summary, shot }) => ({
    board,
    ending: summary,
    totals: shot?.totals,
  }));
  return (
    <>
      <Race
        {...props}
        lanes={lanes}
        playhead={playhead}
        scores={scores?.of === subject ? scores.rows : []}
      />
      <Working job={job} onRetry={score} />
    </>
  );
}
