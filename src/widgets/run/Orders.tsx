import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ALL_METHODS } from '../../core/all-methods';
import { CLOCKWISE, ordersOf, type DirectionName } from '../../core/directions';
import { directionsFor, movesOf, runMethod } from '../../core/method';
import { fill } from '../../core/template';
import { IconButton } from '../controls/IconButton';
import { useLanguage } from '../island/language';
import type { PartProps } from './parts';

function orderOf({ name, options }: PartProps): DirectionName[] {
  return directionsFor(ALL_METHODS[name], options).map(({ name }) => name);
}

/** The directions in order, with a button between each pair that swaps them. */
export function OrderControl(props: PartProps): JSX.Element {
  return <Order order={orderOf(props)} setOptions={props.setOptions} />;
}

export function Order({
  order,
  setOptions,
}: { order: readonly DirectionName[] } & Pick<PartProps, 'setOptions'>): JSX.Element {
  const { options, directions, initials } = useLanguage();
  const swap = (index: number): void =>
    setOptions({ directions: order.with(index, order[index - 1]).with(index - 1, order[index]) });
  return (
    <div class="order" role="group" aria-label={options.order}>
      {order.map((name, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <IconButton
              icon="swap"
              label={fill(options.swap, {
                first: directions[order[index - 1]],
                second: directions[name],
              })}
              enabled
              onPress={() => swap(index)}
            />
          )}
          <span>{(order.length > 4 ? initials : directions)[name]}</span>
        </Fragment>
      ))}
    </div>
  );
}

/** The length of the route for each of the 24 orders. Choosing one runs it. */
export function EveryOrder(props: PartProps): JSX.Element {
  const { name, store, setOptions } = props;
  const { maze } = store;
  const order = orderOf(props);
  const { options, initials } = useLanguage();
  const results = useMemo(
    () =>
      ordersOf(CLOCKWISE).map((directions) => ({
        directions,
        moves: movesOf(runMethod(maze, ALL_METHODS[name], { directions })),
      })),
    [maze],
  );
  const most = Math.max(1, ...results.map(({ moves }) => moves ?? 0));
  return (
    <div class="panel orders" role="group" aria-label={options.orders}>
      <p class="panel-title">{options.orders}</p>
      <div>
        {results.map(({ directions, moves }) => (
          <button
            type="button"
            aria-pressed={directions.join() === order.join()}
            style={{ '--share': ((moves ?? 0) / most).toFixed(2) }}
            onClick={() => setOptions({ directions })}
          >
            {directions.map((name) => initials[name]).join('')} <b>{moves ?? '–'}</b>
          </button>
        ))}
      </div>
    </div>
  );
}
