import type { Direction } from '../core/directions';
import type { Cell } from '../core/maze';
import type { Method } from '../core/method';
import type { Values } from '../core/template';
import { Look, type Value } from '../core/tracing/trace';
import type { Concept, Scene, View } from '../drawing/scene';
import { cellName } from '../i18n/cell-names';
import type { Wording } from '../i18n/common';
import type { Language } from '../i18n/language';
import type { Listener } from './recording';
import type { Run } from './run';

/** No cell, or no verb. */
export const NONE = -1;

/** A list beside the maze, as plain data that a worker can post. */
export interface Panel {
  kind: string;
  title: string;
  note?: string;
  /** How many entries there are, of which only some are given. */
  size: number;
  entries: Entry[];
}

interface Entry {
  text: string;
  detail?: string;
  /** What came before `detail`, and has been crossed off. */
  crossed?: string;
  special?: boolean;
  /** In a tree: its row and column, and its parent's column. */
  place?: [depth: number, column: number, parentColumn: number];
}

const MOST_ENTRIES = 60;

export function entriesOf(
  size: number,
  at: (place: number) => Entry,
): Pick<Panel, 'size' | 'entries'> {
  return {
    size,
    entries: Array.from({ length: Math.min(size, MOST_ENTRIES) }, (_, place) => at(place)),
  };
}

/** A recorded number as text. Edited code may write a fraction, or no number at all. */
export function shown(value: number): string {
  return Number.isNaN(value) ? '?' : String(Math.round(value * 100) / 100).replace('Infinity', '∞');
}

/** Everything that is true of a run after some of its steps. Each family adds its own state. */
export abstract class Moment implements Listener {
  step = 0;
  /** The latest event. */
  verb: number = NONE;
  cell: Cell = NONE;
  /** Where the search stands. */
  here: Cell = NONE;
  visits = 0;
  /** How many of the steps were moves, and the step of the latest. */
  moves = 0;
  lastMove = 0;
  routes = 0;
  /** The latest step at which the run turned: a dead end, a lowered count, a repeat, a new ring. */
  lastTurn = 0;
  /** By cell, its place in `MARKS`. */
  readonly marks: Uint8Array;
  readonly run: Run;

  /** The neighbours that were turned down on the way to the latest move, each after its verb. */
  private readonly looks: number[] = [];
  private lookCount = 0;
  private hasMoved = false;

  constructor(run: Run) {
    this.run = run;
    this.marks = new Uint8Array(run.maze.capacity);
  }

  get isLooking(): boolean {
    return this.verb !== NONE && this.verb <= Look.clear;
  }

  get declined(): { verb: number; cell: Cell }[] {
    return Array.from({ length: this.lookCount / 2 }, (_, index) => ({
      verb: this.looks[2 * index],
      cell: this.looks[2 * index + 1],
    }));
  }

  /** The number of the first row and column. */
  get countFrom(): number {
    return this.run.countFrom;
  }

  apply(verb: number, cell: Cell, joined: boolean, first?: Value, second?: Value): void {
    if (!joined) this.step++;
    if (!(this.run.recording.minor & (1 << verb))) {
      this.moves++;
      this.lastMove = this.step;
    }
    if (verb > Look.clear) this.act(verb, cell, first, second);
    else {
      if (this.hasMoved) this.lookCount = 0;
      this.hasMoved = false;
      // A look that is joined to a move was not turned down, whatever its tests said.
      if (verb !== Look.clear && !joined) {
        this.looks[this.lookCount++] = verb;
        this.looks[this.lookCount++] = cell;
      }
      this.tried?.(cell);
    }
    this.verb = verb;
    this.cell = cell;
  }

  nameOf(cell: Cell): string {
    return cellName(this.run.maze, cell, this.countFrom);
  }

  directionBetween(from: Cell, to: Cell): Direction | undefined {
    const { maze, directions } = this.run;
    return directions.find((direction) => maze.step(from, direction) === to);
  }

  /** The key of the words for why a neighbour was turned down, and the values for them. */
  reasonFor(verb: number, cell: Cell): [key: string, values?: Values] {
    const { maze } = this.run;
    if (verb === Look.seen) return ['seen'];
    if (!maze.contains(maze.positionOf(cell))) return ['outside'];
    return [maze.isOpen(cell) ? 'blocked' : 'wall'];
  }

  /** The search goes to a cell, which ends its looking round. */
  protected moveTo(cell: Cell): void {
    if (this.hasMoved) this.lookCount = 0;
    this.hasMoved = true;
    this.here = cell;
  }

  protected tried?(neighbour: Cell): void;
  protected abstract act(verb: number, cell: Cell, first?: Value, second?: Value): void;

  /** The cell from which the latest move was made. */
  abstract get previous(): Cell;
  /** The key of the sentence for the latest event, which is no look. */
  abstract sentence(): string;
  /** Values for that sentence, beyond those that every family has. */
  abstract values(language: Language): Values;
  abstract lines(): Scene['lines'];
  /** Adds what goes cell by cell, other than marks, to the scene of a small maze. */
  abstract decorate(scene: Scene, view: View): void;
  panel?(name: string, language: Language, wording: Wording, finished?: boolean): Panel | undefined;
}

/** How a family's runs are shown. */
export interface FamilyView {
  Moment: new (run: Run) => Moment;
  /** What its visits are called. */
  unit?: 'call';
  /** The concepts that each of its verbs brings into the picture. */
  draws: Record<string, Concept[]>;
  /** What to show of a method where no lesson has chosen. */
  usual(method: Method): { view?: View; panels?: string[] };
}
