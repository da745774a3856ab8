import { ALL_METHODS, type MethodName } from '../../core/all-methods';
import type { Concept } from '../../drawing/scene';
import { markedLines } from '../../listings/markers';
import { sourceText } from '../../listings/sources';
import { familyViewOf } from '../../recording/families';
import type { RunSettings } from '../../widgets/run/RunView';

/** The concepts that a method's figure can show, read off the markers in its source. */
export function keysFor(
  method?: MethodName,
  { until, view }: Partial<RunSettings> = {},
): Concept[] {
  const always: Concept[] = ['entrance', 'exit'];
  if (until) return [...always, 'ring'];
  if (!method) return [...always, 'current'];
  const marked = markedLines(sourceText(method));
  const draws = Object.entries({
    blocked: ['tried', 'crossed'] as Concept[],
    ...familyViewOf(ALL_METHODS[method]).draws,
  });
  const drawn: Concept[] = draws.flatMap(([verb, concepts]) => (marked[verb] ? concepts : []));
  if (view === 'arrows') drawn.push('arrow');
  return [...always, 'current', ...drawn, 'trail', 'route'];
}
