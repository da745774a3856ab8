import type { Cell } from '../core/maze';
import { fill } from '../core/template';
import { Look } from '../core/tracing/trace';
import type { Wording } from '../i18n/common';
import type { Language } from '../i18n/language';
import type { Moment } from './moment';

/** Edited code may try a cell that is in none of the run's directions. It is then named instead. */
function wayTo(moment: Moment, from: Cell, to: Cell, { directions }: Language): string {
  const direction = moment.directionBetween(from, to);
  return direction ? directions[direction.name] : moment.nameOf(to);
}

/** "east is a wall" */
export function reasonText(
  moment: Moment,
  from: Cell,
  { verb, cell }: { verb: number; cell: Cell },
  wording: Wording,
  language: Language,
): string {
  const [key, values] = moment.reasonFor(verb, cell);
  return fill(wording[key], { ...values, direction: wayTo(moment, from, cell, language) });
}

function sentenceKey(moment: Moment, finished: boolean): string {
  if (finished) return moment.run.limit ?? moment.run.outcome;
  if (moment.step === 0) return 'ready';
  if (moment.isLooking) return moment.verb === Look.clear ? 'clear' : 'declined';
  return moment.sentence();
}

/** Says in one sentence what has just happened, or how the run ended. */
export function narrate(
  moment: Moment,
  finished: boolean,
  wording: Wording,
  language: Language,
): string {
  const { run, cell, here, previous } = moment;
  const from = moment.isLooking ? here : previous;
  const reasons = moment.declined.map((look) => reasonText(moment, from, look, wording, language));
  return fill(wording[sentenceKey(moment, finished)], {
    ...moment.values(language),
    cell: moment.nameOf(cell),
    here: moment.nameOf(here),
    previous: moment.nameOf(previous),
    direction: wayTo(moment, from, cell, language),
    reason: reasons.at(-1),
    because: reasons.length > 0 ? fill(wording.because, { reasons: language.list(reasons) }) : '',
    length: run.route.length - 1,
    moves: language.count(run.route.length - 1, 'move'),
    visits: language.count(moment.visits, 'visit'),
  });
}
