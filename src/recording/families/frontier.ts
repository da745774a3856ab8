import { CellLinks, CellPriorityQueue, CellQueue, CellStack } from '../../core/containers';
import type { Discipline, Frontier } from '../../core/containers/frontiers';
import { symbolAt } from '../../core/formats/rows';
import type { Cell } from '../../core/maze';
import type { Values } from '../../core/template';
import { Verb } from '../../core/tracing/frontier';
import { Look, type Value } from '../../core/tracing/trace';
import { Mark, type Scene, type View } from '../../drawing/scene';
import type { Language } from '../../i18n/language';
import { entriesOf, Moment, NONE, shown, type FamilyView, type Panel } from '../moment';

/** One thing that was put in the frontier. A cell may have several. */
export interface Entry {
  cell: Cell;
  count: number;
  priority?: number;
  /** What settles a tie, which in A* is the estimate. */
  tie?: number;
}

export class FrontierMoment extends Moment {
  readonly cameFrom = new CellLinks(this.run.maze);
  /** By cell, the cost that the search wrote. If it keeps none, the arrows from there to an entrance. */
  readonly counts = new Float32Array(this.run.maze.capacity);
  private hasCosts = false;
  /** The count that the latest discovery wrote over. */
  private replaced = NaN;
  private isRepeat = false;
  private farthest = 0;

  /** The same kind of container as the search used, given the same acts, with places in `entries`. */
  private frontier?: Frontier;
  private readonly entries: Entry[] = [];
  private readonly latestEntries: (Entry | undefined)[] = [];

  get previous(): Cell {
    return this.here;
  }

  get discipline(): Discipline | undefined {
    return this.frontier?.discipline;
  }

  /** In the order in which they would be taken. */
  get waiting(): Entry[] {
    return this.frontier?.inOrder().map((place) => this.entries[place]) ?? [];
  }

  protected act(verb: number, cell: Cell, first?: Value, second?: Value): void {
    if (verb === Verb.visit) this.visit(cell);
    else if (verb === Verb.add) this.add(cell, first as Value, second as number | undefined);
    else if (verb === Verb.take) this.frontier?.take();
    else this.discover(cell, first as Cell, second as number | undefined);
  }

  private add(cell: Cell, rank: Value, tie?: number): void {
    const priority = typeof rank === 'number' ? rank : undefined;
    this.frontier ??= this.frontierLike((rank as Partial<Frontier>).discipline);
    const entry = { cell, count: 0, priority, tie };
    this.latestEntries[cell] = entry;
    this.frontier.add(this.entries.push(entry) - 1, priority ?? NaN);
  }

  private frontierLike(discipline: Discipline = 'ranking'): Frontier {
    if (discipline === 'ranking')
      return new CellPriorityQueue((place) => this.entries[place].tie ?? 0);
    return discipline === 'queue' ? new CellQueue() : new CellStack();
  }

  private discover(cell: Cell, from: Cell, cost?: number): void {
    this.replaced = this.cameFrom.has(cell) ? this.counts[cell] : NaN;
    this.hasCosts = cost !== undefined;
    this.counts[cell] = cost ?? (from === cell ? 0 : this.counts[from] + 1);
    const entry = this.verb === Verb.add && this.latestEntries[cell];
    if (entry) entry.count = this.counts[cell];
    this.cameFrom.set(cell, from);
    if (this.marks[cell] !== Mark.visited) this.marks[cell] = Mark.frontier;
    this.moveTo(this.here);
  }

  private visit(cell: Cell): void {
    if (!this.cameFrom.has(cell)) this.cameFrom.set(cell, cell);
    if (this.counts[cell] > this.farthest) {
      this.farthest = this.counts[cell];
      this.lastTurn = this.step;
    }
    this.isRepeat = this.marks[cell] === Mark.visited;
    this.marks[cell] = Mark.visited;
    this.visits++;
    this.moveTo(cell);
  }

  /** The entry that ranks a cell by more than its cost, if there is one. */
  rankOf(cell: Cell): Required<Entry> | undefined {
    const entry = this.latestEntries[cell];
    const isRanked = this.run.method.estimator && entry?.priority !== undefined;
    return isRanked ? (entry as Required<Entry>) : undefined;
  }

  override reasonFor(verb: number, cell: Cell): [string, Values?] {
    if (verb !== Look.seen) return super.reasonFor(verb, cell);
    if (this.hasCosts) return ['noBetter', { count: shown(this.counts[cell]) }];
    return [this.marks[cell] === Mark.visited ? 'taken' : 'waiting'];
  }

  sentence(): string {
    const how = this.rankOf(this.cell) ? 'Ranked' : this.hasCosts ? 'AtCost' : '';
    switch (this.verb) {
      case Verb.visit:
        if (this.isRepeat) return 'visitAgain';
        return (this.visits === 1 ? 'begin' : 'visit') + how;
      case Verb.discover:
        return this.hasCosts && !Number.isNaN(this.replaced) ? 'improve' : `discover${how}`;
      case Verb.start:
        return 'start';
      default:
        return this.verb === Verb.add ? 'add' : 'take';
    }
  }

  values({ count }: Language): Values {
    const rank = this.rankOf(this.cell);
    return {
      count: shown(this.counts[this.cell]),
      distance: count(this.counts[this.cell], 'move'),
      replaced: shown(this.replaced),
      estimate: rank && shown(rank.tie),
      total: rank && shown(rank.priority),
    };
  }

  lines(): Scene['lines'] {
    // Not routeBack: edited code may record a cameFrom that goes round in a circle.
    const trail = new Set<Cell>();
    for (let cell = this.here; cell !== NONE && !trail.has(cell); cell = this.cameFrom.get(cell))
      trail.add(cell);
    return { trail: [...trail] };
  }

  decorate(scene: Scene, view: View): void {
    const { maze, labels } = scene;
    if (view === 'arrows') scene.arrows = new Map();
    maze.mapCells((cell) => {
      if (view === 'numbers') labels.set(cell, symbolAt(maze, cell));
      if (!this.cameFrom.has(cell)) return;
      const rank = view === 'estimates' && this.rankOf(cell);
      if (rank)
        labels.set(cell, `${shown(rank.priority)} ${sumOf(rank) ?? `(${shown(rank.count)})`}`);
      else if (view === 'counts' || view === 'estimates')
        labels.set(cell, shown(this.counts[cell]));
      if (this.cameFrom.get(cell) !== cell) scene.arrows?.set(cell, this.cameFrom.get(cell));
    });
  }

  override panel(_: string, { panels }: Language): Panel {
    const { waiting, discipline = this.run.method.estimator ? 'ranking' : 'queue' } = this;
    const [title, note] = panels[discipline];
    const entries = entriesOf(waiting.length, (place) => {
      const entry = waiting[place];
      const sum = this.rankOf(entry.cell) && sumOf(entry);
      const detail = (sum ? `${sum}=` : '') + shown(entry.priority ?? entry.count);
      return { text: this.nameOf(entry.cell), detail };
    });
    return { kind: `waiting ${discipline}`, title, note, ...entries };
  }
}

/** "4+5", if that is what the priority comes to. Edited code may rank by anything. */
function sumOf({ count, tie = 0, priority }: Entry): string | undefined {
  return count + tie === priority ? `${shown(count)}+${shown(tie)}` : undefined;
}

export const frontier: FamilyView = {
  Moment: FrontierMoment,
  draws: { discover: ['frontier'], visit: ['visited'] },
  usual: ({ estimator }) => ({ view: estimator ? 'estimates' : 'counts', panels: ['frontier'] }),
};
