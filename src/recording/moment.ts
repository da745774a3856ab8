import { CellLinks, CellMap } from '../core/containers';
import type { Cell, Maze } from '../core/maze';
import { Verb } from '../core/tracing/trace';

export const Mark = {
  none: 0,
  marked: 1,
  erased: 2,
  abandoned: 3,
  frontier: 4,
  visited: 5,
  lowered: 6,
} as const;

/** No cell, no count or no verb. */
export const NONE = -1;

/** Everything that is true of a run after some number of its events. */
export class Moment {
  step = 0;
  /** The latest event. */
  verb: number = NONE;
  cell: Cell = NONE;
  /** Where the search stands. */
  here: Cell = NONE;
  visits = 0;
  routes = 0;
  /** The latest step at which the run turned: a dead end, a lowered count, a repeat, a new ring. */
  lastTurn = 0;

  readonly marks: Uint8Array;
  readonly counts: CellMap;
  /** The count that the latest event wrote over. */
  replaced: number = NONE;
  /** How many of the three steps that prepare a padded table are done. */
  prepared = 0;

  /** The stack, or a walker's walk, from the entrance. */
  readonly trail: Cell[] = [];
  /** For each cell on the stack, the neighbour that it most recently went on to. */
  readonly wentOnTo: Cell[] = [];
  /** The neighbour that had been tried just before the latest push. */
  triedBefore: Cell = NONE;

  /** The route so far, from the exit, on the way down the counts. */
  readonly descent: Cell[] = [];

  readonly cameFrom: CellLinks;
  /** Whether the latest visit was to a cell that had been visited before. */
  repeated = false;

  private farthest = 0;

  constructor(maze: Maze) {
    this.marks = new Uint8Array(maze.capacity);
    this.counts = new CellMap(maze);
    this.cameFrom = new CellLinks(maze);
  }

  apply(verb: number, cell: Cell, value: number): void {
    this.step++;
    switch (verb) {
      case Verb.visit:
        this.visit(cell);
        break;
      case Verb.discover:
      case Verb.improve:
        this.discover(cell, value);
        break;
      case Verb.wander:
      case Verb.walk:
        if (value > 0) this.lastTurn = this.step;
        this.push(cell);
        break;
      case Verb.erase:
        this.marks[cell] = Mark.erased;
        break;
      case Verb.advance:
        this.marks[cell] = Mark.marked;
        this.push(cell);
        break;
      case Verb.retreat:
        if (this.verb === Verb.advance) this.lastTurn = this.step;
        this.marks[cell] = Mark.abandoned;
        this.pop(cell);
        break;
      case Verb.unmark:
        this.marks[cell] = Mark.none;
        break;
      case Verb.addRing:
      case Verb.blockWalls:
      case Verb.clearOpen:
        this.prepared++;
        break;
      case Verb.write:
      case Verb.lower:
        if (verb === Verb.lower) this.lastTurn = this.step;
        this.replaced = this.counts.get(cell);
        this.counts.set(cell, value);
        this.marks[cell] = verb === Verb.lower ? Mark.lowered : Mark.visited;
        this.push(cell);
        break;
      case Verb.leave:
        this.pop(cell);
        break;
      case Verb.descend:
        this.descent.push(cell);
        this.here = cell;
        break;
      case Verb.countRoute:
        this.routes++;
        this.lastTurn = this.step;
        break;
      case Verb.restart:
        this.pop(this.trail[0]);
        break;
    }
    this.verb = verb;
    this.cell = cell;
  }

  private push(cell: Cell): void {
    const top = this.trail.length - 1;
    if (top >= 0) {
      this.triedBefore = this.wentOnTo[top];
      this.wentOnTo[top] = cell;
    }
    this.trail.push(cell);
    this.wentOnTo.push(NONE);
    this.here = cell;
    this.visits++;
  }

  /** Pops a cell, and any calls above it that returned without a word. */
  private pop(cell: Cell): void {
    while (this.trail.length > 0) {
      this.wentOnTo.pop();
      if (this.trail.pop() === cell) break;
    }
    this.here = this.trail.length > 0 ? this.trail[this.trail.length - 1] : NONE;
  }

  private discover(cell: Cell, from: Cell): void {
    this.replaced = this.counts.get(cell);
    this.counts.set(cell, this.counts.get(from) + 1);
    this.cameFrom.set(cell, from);
    this.marks[cell] = Mark.frontier;
  }

  private visit(cell: Cell): void {
    if (this.visits++ === 0) {
      this.counts.set(cell, 0);
      this.cameFrom.set(cell, cell);
    } else if (this.counts.get(cell) > this.farthest) {
      this.farthest = this.counts.get(cell);
      this.lastTurn = this.step;
    }
    this.repeated = this.marks[cell] === Mark.visited;
    this.marks[cell] = Mark.visited;
    this.here = cell;
  }
}
