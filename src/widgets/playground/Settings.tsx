import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { withDiagonals, withoutDiagonals, type DirectionName } from '../../core/directions';
import { directionsFor } from '../../core/method';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../../core/solvers';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import type { Setup } from '../../state/links';
import { Order } from '../run/Orders';
import { Choice } from '../controls/Choice';
import { useLanguage } from '../island/language';

interface Props {
  name: SolverName;
  setup: Setup;
  /** Whether the method is chosen here. A comparison has its own two menus. */
  withMethod: boolean;
  onChange(change: Setup): void;
}

/** The conventions of the reader's answer key. */
export function Settings({ name, setup, withMethod, onChange }: Props): JSX.Element {
  const { playground, nameOf, options } = useLanguage(PLAYGROUND_WORDS);
  const { settings } = playground;
  const order = directionsFor(SOLVERS[name], setup).map((direction) => direction.name);
  const lastEight = useRef<DirectionName[]>([]);

  /** Either way the reader's order stays, and going back gives just what was there. */
  function toggleDiagonals(): void {
    const same = (a: unknown[], b: unknown[]): boolean => a.join() === b.join();
    if (order.length <= 4) {
      const unchanged = same(withoutDiagonals(lastEight.current), order);
      return onChange({ directions: unchanged ? lastEight.current : withDiagonals(order) });
    }
    lastEight.current = order;
    const four = withoutDiagonals(order);
    const usual = directionsFor(SOLVERS[name], {}).map((direction) => direction.name);
    onChange({ directions: same(four, usual) ? undefined : four });
  }

  const field = (label: string, control: JSX.Element): JSX.Element => (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      {control}
    </div>
  );

  return (
    <div class="fields">
      {withMethod &&
        field(
          settings.method,
          <select
            aria-label={settings.method}
            value={name}
            onChange={(event) => onChange({ method: event.currentTarget.value })}
          >
            {SOLVER_NAMES.map((name) => (
              <option value={name}>{nameOf(name)}</option>
            ))}
          </select>,
        )}
      {field(
        settings.neighbours,
        <Choice
          label={settings.neighbours}
          keys={['four', 'eight']}
          names={settings}
          chosen={order.length > 4 ? 'eight' : 'four'}
          onChoose={(count) => (count === 'eight') !== order.length > 4 && toggleDiagonals()}
        />,
      )}
      {field(options.order, <Order order={order} setOptions={onChange} />)}
      {field(
        settings.countFrom,
        <Choice
          label={settings.countFrom}
          keys={['0', '1']}
          names={{ 0: '0', 1: '1' }}
          chosen={setup.countFrom ? '1' : '0'}
          onChoose={(first) => onChange({ countFrom: Number(first) })}
        />,
      )}
      {withMethod && name === 'step-counts' && !setup.countFrom && <small>{settings.padded}</small>}
      {[name, setup.rival].includes('backtracking') && (
        <label class="switch">
          <input
            type="checkbox"
            checked={!!setup.restoreMarks}
            onChange={() => onChange({ restoreMarks: !setup.restoreMarks })}
          />
          {options.restore}
        </label>
      )}
    </div>
  );
}
