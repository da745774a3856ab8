import type { Cell } from '../maze';
import type { TaskFor } from '../method';
import { GaveUp, Look, Trace, type Family } from './trace';

export const Verb = { ...Look, wander: 3, walk: 4, erase: 5, retreat: 6 } as const;

/** One return to a cell proves that a walker with no memory loops; a few let the reader see it. */
const LAPS_TO_WATCH = 4;

/** For a walker, who stands in one cell and keeps no list of places to go back to. */
export class WalkTrace extends Trace {
  private readonly laps = new Map<Cell, number>();

  /** A walker with no memory enters a cell. */
  wander(cell: Cell): void {
    const laps = this.laps.get(cell) ?? 0;
    if (laps === LAPS_TO_WATCH) throw new GaveUp('loop');
    this.laps.set(cell, laps + 1);
    this.enter(Verb.wander, cell, laps);
  }

  walk(cell: Cell): void {
    this.enter(Verb.walk, cell);
  }

  /** A cell of the grid now holds this value. */
  erase(cell: Cell, value: number): void {
    this.sink?.note(Verb.erase, cell, Number(value));
  }

  /** The last cell is taken off the walk. */
  retreat(cell: Cell): void {
    this.pop(Verb.retreat, cell);
  }
}

export type Task = TaskFor<WalkTrace>;

export const WALK: Family<WalkTrace> = {
  name: 'walk',
  Trace: WalkTrace,
  verbs: Verb,
  visiting: [Verb.wander, Verb.walk],
  minor: [Verb.retreat],
};
