import { numberAt } from '../../core/formats/rows';
import type { Cell } from '../../core/maze';
import { fill, type Values } from '../../core/template';
import { Verb } from '../../core/tracing/table';
import { Look, type Value } from '../../core/tracing/trace';
import { Mark, type Scene, type View } from '../../drawing/scene';
import type { Wording } from '../../i18n/common';
import type { Language } from '../../i18n/language';
import { entriesOf, Moment, NONE, shown, type FamilyView, type Panel } from '../moment';

export class TableMoment extends Moment {
  /** By cell, what the table holds. */
  readonly table = new Float32Array(this.run.maze.capacity);
  hasTable = false;
  /** What the latest call wrote over, and whether that was a count from an earlier call. */
  replaced = 0;
  lowered = false;

  /** The open calls: each one's cell and its last argument. */
  private readonly trail: Cell[] = [];
  private readonly steps: number[] = [];
  /** The route so far, from the exit, on the way down the counts. */
  private readonly descent: Cell[] = [];

  get previous(): Cell {
    return this.trail.at(-2) ?? NONE;
  }

  /** With a ring round the maze, it is always 1. */
  override get countFrom(): number {
    return this.hasTable ? 1 : this.run.countFrom;
  }

  protected act(verb: number, cell: Cell, first?: Value, second?: Value): void {
    const { trail } = this;
    switch (verb) {
      case Verb.write:
        return this.write(cell, first as number, second as number);
      case Verb.leave:
        while (trail.length > 0 && trail.pop() !== cell);
        return this.moveTo(trail.length > 0 ? trail[trail.length - 1] : NONE);
      case Verb.descend:
        this.descent.push(cell);
        return this.moveTo(cell);
      default:
        this.hasTable = true;
        if (first) this.table.set(first as Float64Array);
    }
  }

  private write(cell: Cell, count: number, steps: number): void {
    this.replaced = this.table[cell];
    this.lowered = this.marks[cell] !== Mark.none && count < this.replaced;
    if (this.lowered) this.lastTurn = this.step;
    this.table[cell] = count;
    this.marks[cell] = this.lowered ? Mark.lowered : Mark.visited;
    this.steps[this.trail.length] = steps;
    this.trail.push(cell);
    this.visits++;
    this.moveTo(cell);
  }

  override reasonFor(verb: number, cell: Cell): [string, Values?] {
    if (verb === Look.blocked) return ['guarded'];
    return [this.run.maze.isOpen(cell) ? 'counted' : 'holds', { count: shown(this.table[cell]) }];
  }

  sentence(): string {
    switch (this.verb) {
      case Verb.write:
        if (this.visits === 1) return 'begin';
        if (this.lowered) return 'lower';
        return this.run.maze.isEntrance(this.cell) ? 'overwrite' : 'write';
      case Verb.leave:
        return this.here === NONE ? 'emptied' : 'leave';
      case Verb.descend:
        return this.descent.length === 1 ? 'descendFirst' : 'descend';
      case Verb.addRing:
        return 'addRing';
      default:
        return this.verb === Verb.blockWalls ? 'blockWalls' : 'clearOpen';
    }
  }

  values({ count }: Language): Values {
    return {
      count: shown(this.table[this.cell]),
      replaced: shown(this.replaced),
      depth: count(this.trail.length, 'call'),
    };
  }

  lines(): Scene['lines'] {
    return this.descent.length > 0 ? { route: this.descent } : { trail: this.trail };
  }

  decorate(scene: Scene, view: View): void {
    const { maze, labels } = scene;
    scene.ring = this.hasTable ? 'drawn' : 'reserved';
    if (view === 'picture') return;
    for (let cell = 0; cell < maze.capacity; cell++) {
      const isInside = maze.contains(maze.positionOf(cell));
      if (this.hasTable) labels.set(cell, shown(this.table[cell]));
      else if (isInside) labels.set(cell, String(numberAt(maze, cell)));
    }
  }

  override panel(_: string, { panels }: Language, wording: Wording): Panel {
    const { trail } = this;
    const calls = entriesOf(trail.length, (place) => {
      const index = trail.length - 1 - place;
      const { row, col } = this.run.maze.positionOf(trail[index]);
      return {
        text: fill(wording.call, { row: row + 1, col: col + 1, count: shown(this.steps[index]) }),
      };
    });
    return { kind: 'stack calls', title: panels.calls, note: panels.topFirst, ...calls };
  }
}

export const table: FamilyView = {
  Moment: TableMoment,
  unit: 'call',
  draws: { addRing: ['ring'], write: ['lowered'] },
  usual: () => ({ view: 'counts', panels: ['calls'] }),
};
