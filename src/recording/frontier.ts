import { estimator } from '../core/estimate';
import type { Cell } from '../core/maze';
import { Verb } from '../core/tracing/trace';
import { Mark } from './moment';
import type { Frame } from './replay';

/** Which waiting cell a search takes next: the oldest, the newest, or the one with the best total. */
export type Discipline = 'queue' | 'pile' | 'ranking';

/** The cells that are waiting, in the order in which they would be taken. */
export function waiting(
  { run: { maze, directions, recording }, moment }: Frame,
  discipline: Discipline,
): Cell[] {
  if (moment.visits === 0) return [maze.entrance];
  const discovered = recording
    .stepsWith([Verb.discover, Verb.improve], moment.step)
    .map((step) => recording.cellAt(step - 1));
  // By position and not by mark, since a faulty search can hold one cell many times.
  if (discipline === 'queue') return discovered.slice(moment.visits - 1);
  const newestFirst = [...new Set(discovered.toReversed())].filter(
    (cell) => moment.marks[cell] === Mark.frontier,
  );
  if (discipline === 'pile') return newestFirst;
  const estimate = estimator(maze, directions);
  const total = (cell: Cell): number => moment.counts.get(cell) + estimate(cell);
  return newestFirst.sort((a, b) => total(a) - total(b) || estimate(a) - estimate(b));
}
