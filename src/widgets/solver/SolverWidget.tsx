import type { MethodName } from '../../core/all-methods';
import { island } from '../island/language';
import { EveryOrder, OrderControl } from '../run/Orders';
import type { Part } from '../run/parts';
import { RestoreSwitch } from '../run/RestoreSwitch';
import { RoutePager } from '../run/RoutePager';
import { RunFigure, type RunSettings } from '../run/RunView';

const ABOVE: Record<string, Part> = {
  order: OrderControl,
  restore: RestoreSwitch,
  routes: RoutePager,
};
const BESIDE: Record<string, Part> = { orders: EveryOrder };

/** A run in a lesson. `show` names some of the parts above, and the panels of the method's family. */
export const SolverWidget = island(
  ({ show = [], ...props }: RunSettings & { name: MethodName; show?: string[] }) => (
    <RunFigure
      {...props}
      above={show.flatMap((name) => ABOVE[name] ?? [])}
      beside={show.flatMap((name) => BESIDE[name] ?? [])}
      panels={show.filter((name) => !ABOVE[name] && !BESIDE[name])}
    />
  ),
);
