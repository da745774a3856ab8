import type { VerbName } from '../../core/tracing/trace';
import type { Concept } from '../../drawing/scene';
import { spansIn } from '../../listings/spans';
import { sourceText } from '../../listings/sources';
import type { RunSettings } from '../../widgets/run/RunView';

const DRAWN_BY: Partial<Record<VerbName, Concept[]>> = {
  erase: ['erased'],
  advance: ['marked'],
  retreat: ['abandoned'],
  write: ['ring'],
  lower: ['lowered'],
  discover: ['frontier'],
  visit: ['visited'],
};

/** The concepts that a method's figure can show, read off the verbs in its source. */
export function keysFor(method?: string, { until, view }: Partial<RunSettings> = {}): Concept[] {
  const always: Concept[] = ['entrance', 'exit', 'wall'];
  if (until) return [...always, 'ring'];
  if (!method) return [...always, 'current'];
  const verbs = Object.keys(spansIn(sourceText(method))) as VerbName[];
  const drawn = verbs.flatMap((verb) => DRAWN_BY[verb] ?? []);
  if (view === 'arrows') drawn.push('arrow');
  return [...always, 'current', ...drawn, 'trail', 'route'];
}
