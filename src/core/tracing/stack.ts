import type { Direction } from '../directions';
import type { Cell } from '../maze';
import type { TaskFor } from '../method';
import { Look, Trace, type Family } from './trace';

export const Verb = {
  ...Look,
  advance: 3,
  retreat: 4,
  unmark: 5,
  countRoute: 6,
  restart: 7,
  succeed: 8,
  startWith: 9,
} as const;

/** For a search that keeps its way so far on a stack, or in its open calls. */
export class StackTrace extends Trace {
  private order: readonly Direction[] = [];

  /** A cell is entered, marked and pushed, with these directions to try from it. */
  advance(cell: Cell, directions?: readonly Direction[]): void {
    this.push(Verb.advance, cell, this.details && directions && this.copyOf(directions));
  }

  /** A dead end is popped. */
  retreat(cell: Cell): void {
    this.pop(Verb.retreat, cell);
  }

  unmark(cell: Cell): void {
    this.sink?.note(Verb.unmark, cell);
  }

  /** The stack holds one more route, and the search carries on. */
  countRoute(exit: Cell, count: number): void {
    this.routes = count;
    this.sink?.note(Verb.countRoute, exit, Number(count));
  }

  /** A call returns true, and its caller may carry on. */
  succeed(cell: Cell): void {
    this.pop(Verb.succeed, cell);
  }

  /** The cells that are marked already as a run begins. */
  startWith(marked: Iterable<Cell>): void {
    this.details?.note(Verb.startWith, this.maze.entrance, new Set(marked));
  }

  /** The search is run again on the same maze. */
  restart(): void {
    this.pop(Verb.restart, this.maze.entrance, Infinity);
  }

  /** The same copy serves for as long as the order stays the same. */
  private copyOf(directions: readonly Direction[]): readonly Direction[] {
    const { order } = this;
    const same =
      order.length === directions.length && order.every((way, i) => way === directions[i]);
    return same ? order : (this.order = [...directions]);
  }
}

export type Task = TaskFor<StackTrace>;

export const STACK: Family<StackTrace> = {
  name: 'stack',
  Trace: StackTrace,
  verbs: Verb,
  visiting: [Verb.advance],
  minor: [Verb.succeed, Verb.startWith],
};
