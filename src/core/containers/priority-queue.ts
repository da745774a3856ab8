import type { Cell } from '../maze';
import { Frontier } from './frontiers';

/** An entry is a place in two arrays. Its rank is in one, in the order that settles a comparison. */
const PRIORITY = 0;
const TIE = 1;
const TURN = 2;
/** Its cell, its first child and its next sibling are in the other. */
const CELL = 0;
const CHILD = 1;
const SIBLING = 2;
const WIDTH = 3;
/** The first place is never used, and so stands for no entry. */
const NONE = 0;

/**
 * Gives out the cell with the lowest priority; among those, the one for which `tieBreak` is lowest;
 * among those, the newest.
 *
 * It is a pairing heap: a tree in which no entry comes before its parent. Adding takes one
 * comparison, and taking O(log n) on average over any run.
 */
export class CellPriorityQueue extends Frontier {
  readonly discipline = 'ranking';
  private ranks = new Float64Array(512 * WIDTH);
  private links = new Int32Array(512 * WIDTH);
  private root = NONE;
  private lastUsed = NONE;
  /** Places that have been given up, chained as siblings. */
  private free = NONE;
  private turn = 0;
  private readonly tieBreak: (cell: Cell) => number;

  constructor(tieBreak: (cell: Cell) => number = () => 0) {
    super();
    this.tieBreak = tieBreak;
  }

  add(cell: Cell, priority: number): void {
    const tie = this.tieBreak(cell);
    const entry = this.newEntry();
    const { ranks, links } = this;
    ranks[entry + PRIORITY] = priority;
    ranks[entry + TIE] = tie;
    ranks[entry + TURN] = this.turn++;
    links[entry + CELL] = cell;
    links[entry + CHILD] = NONE;
    this.root = this.meld(entry, this.root);
    this.size++;
    this.watcher?.added(cell, priority, tie);
  }

  inOrder(): Cell[] {
    const { links, root } = this;
    const entries = root === NONE ? [] : [root];
    for (const parent of entries) {
      for (let child = links[parent + CHILD]; child !== NONE; child = links[child + SIBLING])
        entries.push(child);
    }
    return entries
      .sort((a, b) => (this.precedes(a, b) ? -1 : 1))
      .map((entry) => links[entry + CELL]);
  }

  /** The root's children are melded in pairs, and then the pairs from the last to the first. */
  protected remove(): Cell {
    const { links, root } = this;
    let pairs = NONE;
    for (let child = links[root + CHILD]; child !== NONE;) {
      const second = links[child + SIBLING];
      const rest = second === NONE ? NONE : links[second + SIBLING];
      const pair = this.meld(child, second);
      links[pair + SIBLING] = pairs;
      pairs = pair;
      child = rest;
    }
    this.root = NONE;
    while (pairs !== NONE) {
      const rest = links[pairs + SIBLING];
      this.root = this.meld(pairs, this.root);
      pairs = rest;
    }
    links[root + SIBLING] = this.free;
    this.free = root;
    return links[root + CELL];
  }

  /** Makes one tree of two, and gives its root. */
  private meld(tree: number, other: number): number {
    if (other === NONE) return tree;
    const parent = this.precedes(tree, other) ? tree : other;
    const child = tree + other - parent;
    const { links } = this;
    links[child + SIBLING] = links[parent + CHILD];
    links[parent + CHILD] = child;
    return parent;
  }

  private precedes(a: number, b: number): boolean {
    const { ranks } = this;
    if (ranks[a + PRIORITY] !== ranks[b + PRIORITY])
      return ranks[a + PRIORITY] < ranks[b + PRIORITY];
    if (ranks[a + TIE] !== ranks[b + TIE]) return ranks[a + TIE] < ranks[b + TIE];
    return ranks[a + TURN] > ranks[b + TURN];
  }

  private newEntry(): number {
    const { free } = this;
    if (free !== NONE) {
      this.free = this.links[free + SIBLING];
      return free;
    }
    if ((this.lastUsed += WIDTH) === this.links.length) this.grow();
    return this.lastUsed;
  }

  private grow(): void {
    const { ranks, links } = this;
    (this.ranks = new Float64Array(4 * ranks.length)).set(ranks);
    (this.links = new Int32Array(4 * links.length)).set(links);
  }
}
