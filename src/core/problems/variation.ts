import type { Offset } from '../directions';
import type { Cell } from '../maze';
import type { Problem, State } from '../problem';

/** A problem that is another but for the methods that it overrides. */
export class Variation<Base extends Problem> implements Problem {
  readonly capacity: number;
  readonly entrances: readonly State[];
  protected readonly base: Base;

  constructor(base: Base, capacity: number = base.capacity) {
    this.base = base;
    this.capacity = capacity;
    this.entrances = base.entrances;
  }

  isExit(state: State): boolean {
    return this.base.isExit(state);
  }

  step(state: State, direction: Offset): State {
    return this.base.step(state, direction);
  }

  isOpen(state: State): boolean {
    return this.base.isOpen(state);
  }

  costOf(from: State, to: State): number {
    return this.base.costOf(from, to);
  }

  cellOf(state: State): Cell {
    return this.base.cellOf(state);
  }
}
