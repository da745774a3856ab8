import type { Cell } from '../maze';
import { Frontier } from './frontiers';

/** An entry is four numbers side by side, in the order in which they settle a comparison. */
const [PRIORITY, TIE, TURN, CELL] = [0, 1, 2, 3];
const WIDTH = 4;

/**
 * Gives out the cell with the lowest priority; among those, the one for which `tieBreak` is lowest;
 * among those, the newest. It is a binary heap: no entry comes before its parent.
 */
export class CellPriorityQueue extends Frontier {
  readonly discipline = 'ranking';
  private heap = new Float64Array(64 * WIDTH);
  private turn = 0;
  private readonly tieBreak: (cell: Cell) => number;

  constructor(tieBreak: (cell: Cell) => number = () => 0) {
    super();
    this.tieBreak = tieBreak;
  }

  add(cell: Cell, priority: number): void {
    if (this.size * WIDTH === this.heap.length) {
      const old = this.heap;
      this.heap = new Float64Array(2 * old.length);
      this.heap.set(old);
    }
    const tie = this.tieBreak(cell);
    const turn = this.turn++;
    let place = this.size++;
    while (place > 0 && !this.precedes((place - 1) >> 1, priority, tie, turn)) {
      this.move((place - 1) >> 1, place);
      place = (place - 1) >> 1;
    }
    const { heap } = this;
    heap[place * WIDTH + PRIORITY] = priority;
    heap[place * WIDTH + TIE] = tie;
    heap[place * WIDTH + TURN] = turn;
    heap[place * WIDTH + CELL] = cell;
    this.watcher?.added(cell, priority, tie);
  }

  inOrder(): Cell[] {
    return Array.from({ length: this.size }, (_, place) => place)
      .sort((a, b) => (this.comesFirst(a, b) ? -1 : 1))
      .map((place) => this.heap[place * WIDTH + CELL]);
  }

  /** The last entry takes the first one's place, and sinks to where it belongs. */
  protected remove(): Cell {
    const cell = this.heap[CELL] | 0;
    const last = this.size;
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && this.comesFirst(child + 1, child)) child++;
      if (this.comesFirst(last, child)) break;
      this.move(child, place);
      place = child;
    }
    this.move(last, place);
    return cell;
  }

  private comesFirst(place: number, other: number): boolean {
    const { heap } = this;
    const at = other * WIDTH;
    return this.precedes(place, heap[at + PRIORITY], heap[at + TIE], heap[at + TURN]);
  }

  private precedes(place: number, priority: number, tie: number, turn: number): boolean {
    const { heap } = this;
    const at = place * WIDTH;
    if (heap[at + PRIORITY] !== priority) return heap[at + PRIORITY] < priority;
    return heap[at + TIE] !== tie ? heap[at + TIE] < tie : heap[at + TURN] > turn;
  }

  private move(from: number, to: number): void {
    const { heap } = this;
    for (let field = 0; field < WIDTH; field++)
      heap[to * WIDTH + field] = heap[from * WIDTH + field];
  }
}
