import type { Cell, Maze } from '../maze';

/** What came of trying a neighbour. Every family has these verbs, and numbers its own from 3. */
export const Look = { blocked: 0, seen: 1, clear: 2 } as const;

/** Anything that is not a number is kept by reference, and so must be a copy. */
export type Value = number | object;

/** Where a trace's events go, when they are kept. */
export interface Sink {
  /** Whether it wants what only a small picture can show: each look, and each table and queue. */
  readonly detailed: boolean;
  note(verb: number, cell: Cell, first?: Value, second?: Value): void;
  /** If the last event only led up to something in this cell, the next is of the same step. */
  join(cell: Cell): void;
}

export interface Budget {
  maxVisits: number;
  /** The most calls that may be open at once. */
  maxDepth: number;
}

/** Why a run was stopped. Only the lessons' deliberately faulty code can loop or crash. */
export type Limit = 'visits' | 'depth' | 'loop' | 'crash';

/** Thrown through a solver to stop it, so that no listing has to mention a budget. */
export class GaveUp extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}

/** Listens to a solver, counts its visits and holds it to a budget. With no sink it keeps nothing. */
export abstract class Trace {
  visits = 0;
  /** The most cells that were on the stack, or waiting in the frontier, at once. */
  peak = 0;
  routes = 0;
  protected readonly maze: Maze;
  protected readonly sink: Sink | undefined;
  /** The sink, if it is detailed. */
  protected readonly details: Sink | undefined;
  private readonly budget: Budget;
  private depth = 0;

  constructor(maze: Maze, budget: Budget, sink?: Sink) {
    this.maze = maze;
    this.budget = budget;
    this.sink = sink;
    this.details = sink?.detailed ? sink : undefined;
  }

  /** A neighbour is tried, with the results of the tests that may turn it down. */
  look(next: Cell, blocked: boolean, seen: boolean = false): void {
    if (this.details) this.noteLook(next, blocked, seen);
  }

  private noteLook(next: Cell, blocked: boolean, seen: boolean): void {
    this.details?.note(blocked ? Look.blocked : seen ? Look.seen : Look.clear, next);
  }

  /** Notes a move, in one step with whatever led up to it. */
  protected noteMove(verb: number, cell: Cell, first?: Value, second?: Value): void {
    this.details?.join(cell);
    this.sink?.note(verb, cell, first, second);
  }

  protected enter(verb: number, cell: Cell, first?: Value, second?: Value): void {
    if (this.visits >= this.budget.maxVisits) throw new GaveUp('visits');
    this.visits++;
    if (this.sink) this.noteMove(verb, cell, first, second);
  }

  protected push(verb: number, cell: Cell, first?: Value, second?: Value): void {
    if (this.depth >= this.budget.maxDepth) throw new GaveUp('depth');
    this.enter(verb, cell, first, second);
    if (++this.depth > this.peak) this.peak = this.depth;
  }

  protected pop(verb: number, cell: Cell, count: number = 1): void {
    this.depth = Math.max(this.depth - count, 0);
    this.sink?.note(verb, cell);
  }
}

/** Methods that keep the same kind of state, and so tell the same kind of story. */
export interface Family<Listener extends Trace = Trace> {
  name: string;
  Trace: new (maze: Maze, budget: Budget, sink?: Sink) => Listener;
  verbs: Record<string, number>;
  /** The verbs that count as a visit. */
  visiting: readonly number[];
  /** Besides looks, the verbs that only lead up to a move. Links count the other steps. */
  minor?: readonly number[];
}
