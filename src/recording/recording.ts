import type { Cell } from '../core/maze';
import { Trace } from '../core/tracing/trace';

const CHUNK_BITS = 12;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;
const VERB_BITS = 5;
const VERB_MASK = (1 << VERB_BITS) - 1;

/**
 * A trace that keeps every event in 8 bytes: the cell and verb in one integer, the value in
 * another. It grows by fixed chunks, so nothing is ever copied.
 */
export class Recording extends Trace {
  length = 0;
  private readonly chunks: Int32Array[] = [];

  verbAt(index: number): number {
    return this.word(index, 0) & VERB_MASK;
  }

  cellAt(index: number): Cell {
    return this.word(index, 0) >> VERB_BITS;
  }

  valueAt(index: number): number {
    return this.word(index, 1);
  }

  /** Applies the events from one step up to another. This is the inner loop of every seek. */
  play(
    moment: { apply(verb: number, cell: Cell, value: number): void },
    from: number,
    to: number,
  ): void {
    for (let index = from; index < to;) {
      const chunk = this.chunks[index >> CHUNK_BITS];
      for (const end = Math.min(to, (index | CHUNK_MASK) + 1); index < end; index++) {
        const offset = (index & CHUNK_MASK) * 2;
        moment.apply(chunk[offset] & VERB_MASK, chunk[offset] >> VERB_BITS, chunk[offset + 1]);
      }
    }
  }

  /** The index of the first event with this verb, or the length if there is none. */
  find(verb: number): number {
    let index = 0;
    while (index < this.length && this.verbAt(index) !== verb) index++;
    return index;
  }

  /** The step just after each event that has one of these verbs. */
  stepsWith(verbs: readonly number[], until: number = this.length): number[] {
    const steps: number[] = [];
    for (let index = 0; index < until; index++) {
      if (verbs.includes(this.verbAt(index))) steps.push(index + 1);
    }
    return steps;
  }

  protected override note(verb: number, cell: Cell, value: number): void {
    const offset = (this.length & CHUNK_MASK) * 2;
    if (offset === 0) this.chunks.push(new Int32Array(2 << CHUNK_BITS));
    const chunk = this.chunks[this.length++ >> CHUNK_BITS];
    chunk[offset] = (cell << VERB_BITS) | verb;
    chunk[offset + 1] = value;
  }

  private word(index: number, half: 0 | 1): number {
    return this.chunks[index >> CHUNK_BITS][(index & CHUNK_MASK) * 2 + half];
  }
}
