import type { Offset } from './directions';

/** One number for all that a search must know about where it is. In a plain maze it is the cell. */
export type State = number;

/**
 * What a search needs to know of a question. A maze is the plainest problem. Other ways of moving
 * are other problems on the same maze, so no search is written twice.
 */
export interface Problem {
  /** One more than the largest state: the length of an array indexed by state. */
  readonly capacity: number;
  readonly entrances: readonly State[];
  isExit(state: State): boolean;
  /** Where a move leads. It can be made only if that state is open. */
  step(state: State, direction: Offset): State;
  isOpen(state: State): boolean;
  costOf(from: State, to: State): number;
  cellOf(state: State): number;
}
