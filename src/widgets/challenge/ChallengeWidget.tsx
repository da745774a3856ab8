import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { fill } from '../../core/template';
import { PRACTICE_WORDS } from '../../i18n/areas/practice';
import { CHALLENGES, judge, type ChallengeName } from '../../practice/challenges';
import type { MazeStore } from '../../state/maze-store';
import { markDone } from '../../state/progress';
import { Verdict } from '../verdict/Verdict';
import { island, useLanguage } from '../island/language';
import { RunFigure, type RunSettings } from '../run/RunView';

function Judge({
  name,
  task,
  store,
}: {
  name: ChallengeName;
  task: string;
  store: MazeStore;
}): JSX.Element {
  const { challenge } = useLanguage(PRACTICE_WORDS).practice;
  const { passed, values } = useMemo(() => judge(name, store.maze), [store.maze]);
  // A solution saved long ago must not bring back progress that the reader has since cleared.
  const earned = passed && store.isNew && !store.isDraft;
  useLayoutEffect(() => {
    if (earned) markDone(task);
  }, [earned, store.maze]);
  return (
    <Verdict tone={passed ? 'good' : 'open'} label={passed ? challenge.passed : challenge.open}>
      {values ? fill(challenge.reports[name][+passed], values) : challenge.noRoute}
    </Verdict>
  );
}

/** A maze to rebuild until it makes a method fail, judged again at every edit. */
export const ChallengeWidget = island(
  (props: RunSettings & { challenge: ChallengeName; task: string }) => {
    const { challenge, task } = props;
    const { method } = CHALLENGES[challenge];
    return (
      <RunFigure
        {...props}
        name={method}
        verdict={({ store }) => <Judge name={challenge} task={task} store={store} />}
        fixed
      />
    );
  },
);
