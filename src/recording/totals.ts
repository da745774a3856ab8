import type { Ending } from '../core/method';
import { Verb } from '../core/tracing/trace';
import type { Frame } from './replay';
import { movesOf, type Run } from './run';

/** The events that count as a visit. */
export const VISITING: number[] = [
  Verb.wander,
  Verb.walk,
  Verb.advance,
  Verb.write,
  Verb.lower,
  Verb.visit,
];

/** The counters at one frame, as plain data that a worker can post. */
export interface Totals {
  visits: number;
  routes: number;
  /** Whether the visits are calls on a padded table. */
  calls: boolean;
  /** How the run ended, once the playhead is past its last event. */
  ending?: Omit<Ending, 'route'> & { moves?: number };
}

export function totalsOf({ run, moment, finished }: Frame): Totals {
  const { visits, routes } = moment;
  const ending = finished
    ? { outcome: run.outcome, limit: run.limit, moves: movesOf(run) }
    : undefined;
  return { visits, routes, calls: moment.prepared > 0, ending };
}

/** The step at which a run has made each number of visits, from none. */
export function stepsByVisit({ recording }: Run): number[] {
  return [0].concat(recording.stepsWith(VISITING));
}
