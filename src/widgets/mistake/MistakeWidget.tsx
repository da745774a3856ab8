import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Maze } from '../../core/maze';
import type { Method } from '../../core/method';
import { MISTAKES, type MistakeName } from '../../core/mistakes';
import { fill } from '../../core/template';
import { PRACTICE_WORDS } from '../../i18n/areas/practice';
import type { Trial } from '../../practice/trials';
import { island, useLanguage } from '../island/language';
import type { PartProps } from '../run/parts';
import { RunFigure, type RunSettings } from '../run/RunView';
import { Fault, useFinding } from '../verdict/Diagnosis';
import { Verdict } from '../verdict/Verdict';

interface Props extends PartProps {
  method: Method;
  isCured: boolean;
  /** How the reader's own code did on other mazes, while the figure is running it. */
  trial?: Trial;
}

function Judgement({ store, summary, options, method, isCured, trial }: Props): JSX.Element | null {
  const words = useLanguage(PRACTICE_WORDS).practice.diagnosis;
  const here = useFinding(method, { maze: store.maze, result: summary }, options);
  const other = useMemo(() => trial?.failed && Maze.revive(trial.failed.maze), [trial]);
  const elsewhere = useFinding(method, { maze: other, result: trial?.failed?.result }, options);
  if (!summary) return null;
  if (here) return <Fault {...here} />;
  if (other && elsewhere) {
    return (
      <Verdict tone="bad" label={words.notCured}>
        {words.elsewhere} {elsewhere.text}{' '}
        <button type="button" onClick={() => store.replace(other)}>
          {words.showMaze}
        </button>
      </Verdict>
    );
  }
  const isRight = trial || isCured;
  return (
    <Verdict tone={isRight ? 'good' : 'open'} label={isRight ? words.cured : words.hidden}>
      {trial ? fill(words.yours, { count: trial.mazes }) : isCured ? words.withCure : words.right}
    </Verdict>
  );
}

/** Runs faulty code, with or without its cure, and says what is wrong with its answer. */
export const MistakeWidget = island(
  (props: RunSettings & { name: MistakeName; queue?: boolean }) => {
    const words = useLanguage(PRACTICE_WORDS).practice.diagnosis;
    const [wanted, setWanted] = useState(false);
    const [cure, setCure] = useState<Method>();
    const cured = wanted ? cure : undefined;
    async function toggle(): Promise<void> {
      setWanted(!wanted);
      setCure((await import('../../core/mistakes/index.ts?cured')).MISTAKES[props.name]);
    }

    return (
      <RunFigure
        {...props}
        cured={cured}
        panels={props.queue ? ['frontier'] : []}
        verdict={(part, { editor, edited }) => (
          <div class="cure">
            <Judgement
              {...part}
              method={MISTAKES[props.name]}
              isCured={!editor && !!cured}
              trial={edited?.trial}
            />
            {!editor && (
              <label class="switch">
                <input type="checkbox" checked={wanted} onChange={toggle} />
                {words.applyCure}
              </label>
            )}
          </div>
        )}
      />
    );
  },
);
