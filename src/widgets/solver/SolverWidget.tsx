import { METHODS, type MethodName } from '../../core/demos';
import { CallLog } from '../run/CallLog';
import { EveryOrder, OrderControl } from '../run/Orders';
import { RestoreSwitch } from '../run/RestoreSwitch';
import { RoutePager } from '../run/RoutePager';
import { CallStack, Stack } from '../run/Stacks';
import { island } from '../island/language';
import { RunFigure, type Part, type RunSettings } from '../run/RunView';

const ABOVE = { order: OrderControl, restore: RestoreSwitch, routes: RoutePager };
const BESIDE = { stack: Stack, calls: CallStack, orders: EveryOrder };
const BELOW = { log: CallLog };

export type DepthFirstPart = keyof (typeof ABOVE & typeof BESIDE & typeof BELOW);

/** The widget with the parts that a walker or a depth-first search can use. */
export const DepthFirstWidget = island(
  (props: RunSettings & { name: MethodName; show?: DepthFirstPart[] }) => {
    const chosen = (parts: Partial<Record<DepthFirstPart, Part>>): Part[] =>
      props.show?.flatMap((name) => parts[name] ?? []) ?? [];
    return (
      <RunFigure
        {...props}
        method={METHODS[props.name]}
        above={chosen(ABOVE)}
        beside={chosen(BESIDE)}
        below={chosen(BELOW)}
      />
    );
  },
);
