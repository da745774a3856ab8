import type { JSX } from 'preact';
import { fill } from '../../core/template';
import { IconButton } from '../controls/IconButton';
import { useLanguage } from '../island/language';
import { NumberBox } from '../controls/NumberBox';
import type { PartProps } from './parts';

/** Pages through the routes by seeking to the moment at which each was counted. */
export function RoutePager({ summary, shot, find, playhead }: PartProps): JSX.Element {
  const { routes, atLeast, number } = useLanguage();
  const total = summary?.routes ?? 0;
  // A finished run draws its first route.
  const shown = shot?.totals.ending
    ? Math.min(summary?.route.length ?? 0, 1)
    : (shot?.totals.routes ?? 0);
  const show = (route: number): void => find('stepOf', ['countRoute', route], playhead.seek);
  const count = number(total);
  // The count is the answer to the question above the figure.
  const unseen = playhead.step === playhead.first;
  if (summary && total === 0 && !unseen) return <div class="route-pager">{routes.none}</div>;
  return (
    <div class="route-pager">
      <IconButton
        icon="back"
        label={routes.previous}
        enabled={shown > 1}
        onPress={() => show(shown - 1)}
      />
      <IconButton
        icon="forward"
        label={routes.next}
        enabled={shown < total}
        onPress={() => show(shown + 1)}
      />
      <label>
        {routes.number}{' '}
        <NumberBox label={routes.number} max={total} value={shown || ''} onEnter={show} />
      </label>
      {fill(routes.of, { count: unseen ? '?' : summary?.limit ? fill(atLeast, { count }) : count })}
    </div>
  );
}
