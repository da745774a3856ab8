import type { Frontier } from '../containers/frontiers';
import type { Cell } from '../maze';
import type { TaskFor } from '../method';
import type { Problem } from '../problem';
import { Look, Trace, type Family, type Value } from './trace';

export const Verb = { ...Look, start: 3, discover: 4, visit: 5, add: 6, take: 7 } as const;

/** For a search that takes each cell from a frontier of those that are waiting. */
export class FrontierTrace extends Trace {
  private frontier: Frontier | undefined = undefined;

  /** From now on, the frontier itself says what is put in it and taken out. */
  watch(frontier: Frontier): void {
    const { details } = this;
    const kind = { discipline: frontier.discipline };
    this.frontier = frontier;
    frontier.watcher = details && {
      added(cell, priority, tie) {
        details.join(cell);
        details.note(
          Verb.add,
          cell,
          priority === undefined ? kind : Number(priority),
          tie === undefined ? tie : Number(tie),
        );
      },
      taken: (cell) => details.note(Verb.take, cell),
    };
  }

  /** A cell is reached from another, at a cost if the search keeps one. An entrance is from itself. */
  discover(cell: Cell, from: Cell, cost?: number): void {
    const size = this.frontier?.size ?? 0;
    if (size > this.peak) this.peak = size;
    if (this.sink) this.noteDiscovery(cell, from, cost);
  }

  private noteDiscovery(cell: Cell, from: Cell, cost?: number): void {
    const verb = from === cell ? Verb.start : Verb.discover;
    this.noteMove(verb, cell, Number(from), cost === undefined ? cost : Number(cost));
  }

  /** Only a frontier that is watched leads up to a visit, by saying what was taken. */
  protected override noteMove(verb: number, cell: Cell, first?: Value, second?: Value): void {
    if (verb === Verb.visit && !this.frontier) this.sink?.note(verb, cell);
    else super.noteMove(verb, cell, first, second);
  }

  /** The search looks round from a cell that it has taken. */
  visit(cell: Cell): void {
    this.enter(Verb.visit, cell);
  }
}

/** These searches take any problem, and not only a maze. */
export type Task = TaskFor<FrontierTrace, Problem>;

export type MazeTask = TaskFor<FrontierTrace>;

export const FRONTIER: Family<FrontierTrace> = {
  name: 'frontier',
  Trace: FrontierTrace,
  verbs: Verb,
  visiting: [Verb.visit],
  minor: [Verb.start, Verb.add, Verb.take],
};
