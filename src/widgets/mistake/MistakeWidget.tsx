import { useMemo } from 'preact/hooks';
import { MISTAKES, type MistakeName } from '../../core/mistakes';
import { FRONTIERS } from '../run/Frontier';
import { Diagnosis } from '../verdict/Diagnosis';
import { island } from '../island/language';
import { RunFigure, type Part, type RunSettings } from '../run/RunView';

/** Runs faulty code, and says what is wrong with its answer. */
export const MistakeWidget = island(
  (props: RunSettings & { name: MistakeName; queue?: boolean; shortest?: boolean }) => {
    const verdict = useMemo<Part>(
      () => (part) => <Diagnosis {...part} shortest={props.shortest} />,
      [],
    );
    return (
      <RunFigure
        {...props}
        method={MISTAKES[props.name]}
        above={[verdict]}
        beside={props.queue ? [FRONTIERS.queue] : []}
      />
    );
  },
);
