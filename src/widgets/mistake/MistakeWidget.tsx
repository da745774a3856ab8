import { useMemo } from 'preact/hooks';
import type { MistakeName } from '../../core/mistakes';
import { Diagnosis } from '../verdict/Diagnosis';
import { island } from '../island/language';
import type { Part } from '../run/parts';
import { RunFigure, type RunSettings } from '../run/RunView';

/** Runs faulty code, and says what is wrong with its answer. */
export const MistakeWidget = island(
  (props: RunSettings & { name: MistakeName; queue?: boolean; shortest?: boolean }) => {
    const verdict = useMemo<Part>(
      () => (part) => <Diagnosis {...part} shortest={props.shortest} />,
      [],
    );
    return <RunFigure {...props} above={[verdict]} panels={props.queue ? ['frontier'] : []} />;
  },
);
