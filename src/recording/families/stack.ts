import type { Direction } from '../../core/directions';
import { symbolAt } from '../../core/formats/rows';
import type { Cell } from '../../core/maze';
import { fill, type Values } from '../../core/template';
import { Verb } from '../../core/tracing/stack';
import type { Value } from '../../core/tracing/trace';
import { Mark, type Scene, type View } from '../../drawing/scene';
import type { Wording } from '../../i18n/common';
import type { Language } from '../../i18n/language';
import { CallTree } from '../call-tree';
import { entriesOf, Moment, NONE, type FamilyView, type Panel } from '../moment';

export class StackMoment extends Moment {
  /** The stack, from the entrance. */
  readonly trail: Cell[] = [];
  /** For each entry, the directions that it was given, and a bit for each that it has tried. */
  private readonly orders: (readonly Direction[] | undefined)[] = [];
  private readonly triedBits: number[] = [];
  private readonly tree =
    this.run.method.recursive && this.run.recording.detailed ? new CallTree() : undefined;
  private isAdvancing = false;

  get previous(): Cell {
    return this.trail.at(-2) ?? NONE;
  }

  protected act(verb: number, cell: Cell, value?: Value): void {
    switch (verb) {
      case Verb.advance:
        if (this.run.recording.detailed) {
          this.orders[this.trail.length] = value as Direction[] | undefined;
          this.triedBits[this.trail.length] = 0;
        }
        this.trail.push(cell);
        this.tree?.enter(cell);
        this.marks[cell] = Mark.marked;
        this.visits++;
        this.moveTo(cell);
        break;
      case Verb.retreat:
        if (this.isAdvancing) this.lastTurn = this.step;
        this.marks[cell] = Mark.abandoned;
        this.tree?.fail();
        this.popTo(cell);
        break;
      case Verb.unmark:
        this.marks[cell] = Mark.none;
        break;
      case Verb.countRoute:
        this.routes = value as number;
        this.lastTurn = this.step;
        break;
      case Verb.restart:
        this.popTo(NONE);
        break;
      case Verb.succeed:
        this.popTo(cell);
        break;
      case Verb.startWith:
        this.marks.forEach((_, other) => {
          if (!(value as Set<Cell>).has(other)) this.marks[other] = Mark.none;
        });
    }
    this.isAdvancing = verb === Verb.advance;
  }

  protected override tried(neighbour: Cell): void {
    const top = this.trail.length - 1;
    const order = this.orders[top] ?? [];
    for (let index = 0; index < order.length; index++) {
      if (this.run.maze.step(this.here, order[index]) === neighbour)
        this.triedBits[top] |= 1 << index;
    }
  }

  /** Pops a cell, and any calls above it that returned without telling the trace. */
  private popTo(cell: Cell): void {
    const { trail } = this;
    while (trail.length > 0 && trail.pop() !== cell);
    this.moveTo(trail.length > 0 ? trail[trail.length - 1] : NONE);
  }

  sentence(): string {
    switch (this.verb) {
      case Verb.advance:
        if (this.visits === 1) return 'begin';
        return this.run.maze.isExit(this.cell) ? 'arrive' : 'advance';
      case Verb.retreat:
        return this.here === NONE ? 'emptied' : 'retreat';
      case Verb.unmark:
        return 'unmark';
      case Verb.succeed:
        return this.here === NONE ? 'succeedFirst' : 'succeed';
      default:
        return this.verb === Verb.countRoute ? 'countRoute' : 'restart';
    }
  }

  values({ count, number }: Language): Values {
    return {
      nth: number(this.routes),
      routes: count(this.routes, 'route'),
      way: count(this.trail.length - 1, 'move'),
      depth: count(this.trail.length, 'call'),
    };
  }

  lines(): Scene['lines'] {
    return this.verb === Verb.countRoute ? { route: this.trail } : { trail: this.trail };
  }

  decorate({ maze, labels }: Scene, view: View): void {
    if (view === 'numbers') maze.mapCells((cell) => labels.set(cell, symbolAt(maze, cell)));
  }

  private treePanel(tree: CallTree, { panels }: Language, finished?: boolean): Panel {
    const succeeded = finished && this.run.outcome === 'found';
    const entries = tree.near().map((call): Panel['entries'][0] => ({
      text: this.nameOf(call.cell),
      detail: call.failed ? 'false' : succeeded ? 'true' : undefined,
      special: call === tree.top,
      place: [call.depth, call.column, call.parent?.column ?? call.column],
    }));
    return { kind: 'tree', title: panels.tree, size: tree.calls.length, entries };
  }

  override panel(name: string, language: Language, wording: Wording, finished?: boolean): Panel {
    const { panels, initials } = language;
    const { trail, run } = this;
    if (name === 'tree' && this.tree) return this.treePanel(this.tree, language, finished);
    if (name === 'calls') {
      const calls = entriesOf(trail.length, (place) => ({
        text: fill(wording.call, { ...run.maze.positionOf(trail[trail.length - 1 - place]) }),
      }));
      return { kind: 'stack calls', title: panels.calls, note: panels.topFirst, ...calls };
    }
    const entries = entriesOf(trail.length, (place) => {
      const index = trail.length - 1 - place;
      const ways = (tried: number): string | undefined =>
        this.orders[index]
          ?.filter((_, bit) => ((this.triedBits[index] >> bit) & 1) === tried)
          .map(({ name }) => initials[name] ?? '?')
          .join(' ');
      return { text: this.nameOf(trail[index]), crossed: ways(1), detail: ways(0) };
    });
    return { kind: 'stack', title: panels.stack, note: panels.topFirst, ...entries };
  }
}

export const stack: FamilyView = {
  Moment: StackMoment,
  draws: { advance: ['marked'], retreat: ['abandoned'] },
  usual: () => ({ panels: ['stack'] }),
};
