import type { Cell } from '../maze';
import { STACK, StackTrace } from '../tracing/stack';
import { GaveUp, type Family } from '../tracing/trace';

/** A second look at the same cell with no move between proves a loop; a few let the reader see it. */
const LOOKS_TO_WATCH = 4;

class StaringTrace extends StackTrace {
  private last = '';
  private repeats = 0;
  private retreats = 0;

  override look(next: Cell, blocked: boolean, seen?: boolean): void {
    const state = [next, this.visits, this.retreats].join();
    this.repeats = state === this.last ? this.repeats + 1 : 0;
    this.last = state;
    if (this.repeats === LOOKS_TO_WATCH) throw new GaveUp('loop');
    super.look(next, blocked, seen);
  }

  override retreat(cell: Cell): void {
    this.retreats++;
    super.retreat(cell);
  }
}

/** The stack family, for code that may try one direction for ever. No budget of visits would stop it. */
export const STARING: Family = { ...STACK, Trace: StaringTrace };
