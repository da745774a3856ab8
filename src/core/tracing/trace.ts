import type { Cell } from '../maze';

/** What a solver can say that it did. A recording stores the numbers; listings use the names. */
export const Verb = {
  wander: 0,
  walk: 1,
  erase: 2,
  advance: 3,
  retreat: 4,
  unmark: 5,
  addRing: 6,
  blockWalls: 7,
  clearOpen: 8,
  write: 9,
  lower: 10,
  leave: 11,
  descend: 12,
  discover: 13,
  visit: 14,
  improve: 15,
  countRoute: 16,
  restart: 17,
} as const;

export type VerbName = keyof typeof Verb;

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

/** One return to a cell proves that a walker with no memory loops; a few let the reader see it. */
const LAPS_TO_WATCH = 4;

/** Listens to a solver, counts its visits and holds it to a budget. This one is silent. */
export class Trace {
  visits = 0;
  /** The most cells that were on the stack, or waiting in the frontier, at once. */
  peak = 0;
  routes = 0;
  private held = 0;
  private readonly budget: Budget;
  private readonly laps = new Map<Cell, number>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** A walker with no memory enters a cell. */
  wander(cell: Cell): void {
    const laps = this.laps.get(cell) ?? 0;
    if (laps === LAPS_TO_WATCH) throw new GaveUp('loop');
    this.laps.set(cell, laps + 1);
    this.enter(Verb.wander, cell, laps);
  }

  /** A walker enters a cell. */
  walk(cell: Cell): void {
    this.enter(Verb.walk, cell);
  }

  erase(cell: Cell): void {
    this.note?.(Verb.erase, cell, 0);
  }

  /** A cell is entered, marked and pushed. */
  advance(cell: Cell): void {
    this.push(Verb.advance, cell);
  }

  /** A dead end is popped. */
  retreat(cell: Cell): void {
    this.pop(Verb.retreat, cell);
  }

  unmark(cell: Cell): void {
    this.note?.(Verb.unmark, cell, 0);
  }

  addRing(): void {
    this.note?.(Verb.addRing, 0, 0);
  }

  blockWalls(): void {
    this.note?.(Verb.blockWalls, 0, 0);
  }

  clearOpen(): void {
    this.note?.(Verb.clearOpen, 0, 0);
  }

  /** A call writes a count over a 0. */
  write(cell: Cell, count: number): void {
    this.push(Verb.write, cell, count);
  }

  /** A call replaces a count with a smaller one. */
  lower(cell: Cell, count: number): void {
    this.push(Verb.lower, cell, count);
  }

  /** A call returns. */
  leave(cell: Cell): void {
    this.pop(Verb.leave, cell);
  }

  /** A cell joins the route on the way down the counts. */
  descend(cell: Cell): void {
    this.note?.(Verb.descend, cell, 0);
  }

  /** A cell joins the frontier. */
  discover(cell: Cell, from: Cell): void {
    if (++this.held > this.peak) this.peak = this.held;
    this.note?.(Verb.discover, cell, from);
  }

  /** A cell in the frontier is reached by a shorter way. */
  improve(cell: Cell, from: Cell): void {
    this.note?.(Verb.improve, cell, from);
  }

  /** A cell is taken from the frontier. */
  visit(cell: Cell): void {
    // The entrance starts in the frontier, with no cell to discover it from.
    if (this.visits === 0) this.peak = this.held = 1;
    this.held--;
    this.enter(Verb.visit, cell);
  }

  /** The stack holds one more route, and the search carries on. */
  countRoute(exit: Cell, count: number): void {
    this.routes = count;
    this.note?.(Verb.countRoute, exit, 0);
  }

  /** The search is run again on the same maze. */
  restart(): void {
    this.held = 0;
    this.note?.(Verb.restart, 0, 0);
  }

  /** A recording keeps each event by defining this. */
  protected note?(verb: number, cell: Cell, value: number): void;

  private enter(verb: number, cell: Cell, value: number = 0): void {
    if (this.visits >= this.budget.maxVisits) throw new GaveUp('visits');
    this.visits++;
    this.note?.(verb, cell, value);
  }

  private push(verb: number, cell: Cell, value: number = 0): void {
    if (this.held >= this.budget.maxDepth) throw new GaveUp('depth');
    this.enter(verb, cell, value);
    if (++this.held > this.peak) this.peak = this.held;
  }

  private pop(verb: number, cell: Cell): void {
    this.held--;
    this.note?.(verb, cell, 0);
  }
}
