import { METHODS, type MethodName } from '../../core/demos';
import type { Discipline } from '../../recording/frontier';
import { FRONTIERS } from '../run/Frontier';
import { island } from '../island/language';
import { RunFigure, type RunSettings } from '../run/RunView';

/** The widget with the part that a search with a frontier can use. */
export const FrontierWidget = island(
  (props: RunSettings & { name: MethodName; frontier?: Discipline }) => (
    <RunFigure
      {...props}
      method={METHODS[props.name]}
      beside={props.frontier && [FRONTIERS[props.frontier]]}
    />
  ),
);
