import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fill } from '../../core/template';
import { Verb } from '../../core/tracing/trace';
import { IconButton } from '../controls/IconButton';
import { useLanguage } from '../island/language';
import { NumberBox } from '../controls/NumberBox';
import type { PartProps } from './RunView';

/** Pages through the routes by seeking to the moment at which each was counted. */
export function RoutePager({ frame: { run, moment, finished }, playhead }: PartProps): JSX.Element {
  const { routes, atLeast, number } = useLanguage();
  const steps = useMemo(() => run.recording.stepsWith([Verb.countRoute]), [run]);
  // A finished run draws its first route.
  const shown = finished ? Math.min(run.route.length, 1) : moment.routes;
  const show = (route: number): void => playhead.seek(steps[route - 1]);
  const count = number(steps.length);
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
        enabled={shown < steps.length}
        onPress={() => show(shown + 1)}
      />
      <label>
        {routes.number}{' '}
        <NumberBox label={routes.number} max={steps.length} value={shown || ''} onEnter={show} />
      </label>
      {fill(routes.of, { count: run.limit ? fill(atLeast, { count }) : count })}
    </div>
  );
}
