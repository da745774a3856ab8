import type { Maze } from '../core/maze';
import type { Limit } from '../core/tracing/trace';

/** Work on more cells, or of more visits, than this is not done on the page's own thread. */
const QUICK = 200_000;

/** Does work here and now if it turns out to be quick. Otherwise it is for a worker. */
export function ifQuick<Done extends { limit?: Limit }>(
  maze: Maze,
  maxVisits: number,
  work: (maxVisits: number) => Done[],
): Done[] | undefined {
  if (maze.capacity > QUICK) return undefined;
  const done = work(Math.min(maxVisits, QUICK));
  return maxVisits > QUICK && done.some(({ limit }) => limit === 'visits') ? undefined : done;
}
