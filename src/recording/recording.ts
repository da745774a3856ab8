import type { Cell } from '../core/maze';
import { Look, type Family, type Sink, type Value } from '../core/tracing/trace';

/** An event's first byte has its verb, how many values follow its cell, and whether it ends a step. */
const VERB_MASK = 0b1_1111;
const VALUES_SHIFT = 5;
const JOINED = 0b1000_0000;

const CHUNK = 4096;
/** A word below this stands for a value in `extras`, which is a fraction, an object or very large. */
const LEAST_PLAIN = -(2 ** 30);

export interface Listener {
  step: number;
  /** `joined` says that the next event belongs to the same step. */
  apply(verb: number, cell: Cell, joined: boolean, first?: Value, second?: Value): void;
}

/** How far a listener has been played. */
export interface Cursor {
  event: number;
  word: number;
}

/**
 * Keeps a run's events, in 5 to 13 bytes each. It grows by chunks, so nothing is ever copied. Its
 * fields are plain data, and so it can be posted from a worker.
 */
export class Recording implements Sink {
  /** The number of steps, which is less than the number of events where some are joined. */
  length = 0;
  readonly detailed: boolean;
  private events = 0;
  private readonly heads: Uint8Array[] = [];
  private readonly words: Int32Array[] = [];
  private wordCount = 0;
  private readonly extras: Value[] = [];
  /** A bit for each verb that only leads up to a move. */
  readonly minor: number;
  private lastCell = -1;

  constructor(family: Family, detailed: boolean) {
    this.detailed = detailed;
    this.minor = maskOf([...Object.values(Look), ...(family.minor ?? [])]);
  }

  static revive(data: object): Recording {
    return Object.setPrototypeOf(data, Recording.prototype);
  }

  get bytes(): number {
    return this.events + 4 * this.wordCount;
  }

  note(verb: number, cell: Cell, first?: Value, second?: Value): void {
    const values = second !== undefined ? 2 : first !== undefined ? 1 : 0;
    const at = this.events++ % CHUNK;
    if (at === 0) this.heads.push(new Uint8Array(CHUNK));
    this.heads[this.heads.length - 1][at] = verb | (values << VALUES_SHIFT);
    this.put(cell);
    if (values > 0) this.put(this.wordFor(first ?? NaN));
    if (values > 1) this.put(this.wordFor(second as Value));
    this.lastCell = cell;
    this.length++;
  }

  join(cell: Cell): void {
    if (cell !== this.lastCell) return;
    const heads = this.heads[this.heads.length - 1];
    const at = (this.events - 1) % CHUNK;
    if (heads[at] & JOINED || !(this.minor & (1 << (heads[at] & VERB_MASK)))) return;
    heads[at] |= JOINED;
    this.length--;
  }

  /** Applies events until the listener is at a step. This is the inner loop of every seek. */
  play(listener: Listener, cursor: Cursor, step: number): void {
    const { heads, words, events } = this;
    let { event, word } = cursor;
    for (; listener.step < step && event < events; event++) {
      const head = heads[(event / CHUNK) | 0][event % CHUNK];
      const values = (head >> VALUES_SHIFT) & 0b11;
      listener.apply(
        head & VERB_MASK,
        words[(word / CHUNK) | 0][word % CHUNK],
        head >= JOINED,
        values > 0 ? this.valueAt(word + 1) : undefined,
        values > 1 ? this.valueAt(word + 2) : undefined,
      );
      word += 1 + values;
    }
    Object.assign(cursor, { event, word });
  }

  /** The step of the nth event with one of these verbs, counting from 1, or Infinity. */
  stepOf(verbs: readonly number[], nth: number): number {
    return this.scan(maskOf(verbs), nth);
  }

  /** The step of the nth move, or Infinity. A move is any step but a look or another minor one. */
  stepOfMove(nth: number): number {
    return this.scan(~this.minor, nth);
  }

  private scan(verbs: number, nth: number): number {
    if (nth > this.events) return Infinity;
    let step = 0;
    for (let event = 0, count = 0; count < nth; event++) {
      if (event === this.events) return Infinity;
      const head = this.heads[(event / CHUNK) | 0][event % CHUNK];
      if (head >= JOINED) continue;
      step++;
      count += (verbs >> (head & VERB_MASK)) & 1;
    }
    return step;
  }

  private put(word: number): void {
    const at = this.wordCount++ % CHUNK;
    if (at === 0) this.words.push(new Int32Array(CHUNK));
    this.words[this.words.length - 1][at] = word;
  }

  private wordFor(value: Value): number {
    if (typeof value === 'number' && (value | 0) === value && value >= LEAST_PLAIN) return value;
    const { extras } = this;
    if (extras[extras.length - 1] !== value) extras.push(value);
    return LEAST_PLAIN - extras.length;
  }

  private valueAt(index: number): Value {
    const word = this.words[(index / CHUNK) | 0][index % CHUNK];
    return word >= LEAST_PLAIN ? word : this.extras[LEAST_PLAIN - word - 1];
  }
}

function maskOf(verbs: readonly number[]): number {
  return verbs.reduce((mask, verb) => mask | (1 << verb), 0);
}
