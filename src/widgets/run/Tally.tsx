import type { JSX } from 'preact';
import { movesOf, type Ending } from '../../core/method';
import { fill } from '../../core/template';
import type { Totals } from '../../recording/player';
import { useLanguage } from '../island/language';

/** The attributes that describe a whole run to tests and to embedders' styles. */
export function runAttributes(
  name: string,
  run?: Ending,
): Record<string, string | number | undefined> {
  return {
    'data-solver': name,
    'data-outcome': run?.outcome,
    'data-moves': run && (movesOf(run) ?? ''),
  };
}

/** The work done so far and, once the run is over, how it ended. */
export function Tally({ totals }: { totals?: Totals }): JSX.Element {
  const { count, outcomes, looping, atLeast } = useLanguage();
  if (!totals) return <p class="tally" />;
  const { visits, routes, unit, ending } = totals;
  let result = ending?.moves !== undefined && count(ending.moves, 'move');
  if (routes > 0)
    result = fill(ending?.limit ? atLeast : '{count}', { count: count(routes, 'route') });
  return (
    <p class="tally">
      {ending && (
        <b class={`outcome ${ending.outcome}`}>
          {ending.limit === 'loop' ? looping : outcomes[ending.outcome]}
        </b>
      )}{' '}
      {result && <span>{result}</span>} <span>{count(visits, unit)}</span>
    </p>
  );
}
