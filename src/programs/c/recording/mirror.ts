import {
  MOST_VALUES,
  Op,
  type Kind,
  type ProgramEvent,
  type Sent,
} from '../../../debugging/events';
import type { Block, Memory } from '../running/memory';
import { Ranges, type Range } from '../running/ranges';
import type { ArrayType, CType } from '../types';

/** Values that are followed at one time. Each takes about a hundred bytes. */
const MOST_SLOTS = 1_500_000;

/** The recording can hold no more. */
export class Full extends Error {}

/** A stretch of memory that some values lie in, and that is told of each write to it. */
export interface Watch extends Range {
  touch(from: number, to: number): void;
  slotAt?(address: number): Followed | undefined;
}

/** One value of the program, as others see it. See slot.ts. */
export interface Followed extends Watch {
  readonly mirror: Mirror;
  readonly type: CType;
  readonly sent: Sent;
  readonly holder?: Holder;
  readonly view?: View;
  place: number;
  refresh(): void;
  release(): void;
}

/** A thing of the recording that slots are items of. */
export interface Holder {
  readonly ref: [number];
  /** Reports the new value of one of its slots. */
  put(slot: Followed): void;
}

/** A struct, an array or a container. */
export interface View extends Holder, Watch {
  slotAt(address: number): Followed | undefined;
  /** Reads again which elements it has. */
  refresh(): void;
  moveTo(address: number): void;
  /** Gives an array another length. */
  lengthen?(type: ArrayType): void;
  release(): void;
}

/** What the recording knows of a program's memory. Writes mark what is stale, and `catchUp` reads that again. */
export class Mirror {
  events: ProgramEvent[] = [];
  readonly memory: Memory;
  readonly watches = new Ranges<Watch>();
  readonly staleViews = new Set<View>();
  readonly staleSlots = new Set<Followed>();
  /** The values on the heap that pointers have led to. They last until their block is freed. */
  readonly onHeap = new Map<Block, Followed[]>();
  readonly viewOf: (slot: Followed) => View;
  /** How many pointers deep the value that is being read is. */
  depth = 0;
  slots = 0;
  private things = 0;
  private reported = 0;
  private readonly words = new Map<string, [number]>();
  /** For each byte, 1 while it waits for its first value. */
  private unset = new Uint8Array();

  constructor(memory: Memory, viewOf: (slot: Followed) => View) {
    this.memory = memory;
    this.viewOf = viewOf;
  }

  report(event: ProgramEvent, values: number = 1): void {
    this.events.push(event);
    this.expect(0);
    this.reported += values;
  }

  /** Fails at once if so many more values would not fit. */
  expect(count: number): void {
    if (this.reported + count > MOST_VALUES || this.slots + count > MOST_SLOTS) throw new Full();
  }

  /** Reports an event that makes a thing, and gives the way to refer to that. */
  make(event: ProgramEvent): [number] {
    this.report(event);
    return [this.things++];
  }

  word(text: string, kind: Kind = 'word'): Sent {
    const word = this.words.get(kind + text) ?? this.make([Op.new, kind, text]);
    this.words.set(kind + text, word);
    return word;
  }

  isUnset(address: number): boolean {
    return this.unset[address] === 1;
  }

  markUnset({ start, end }: Range, isUnset: boolean): void {
    if (isUnset && end > this.unset.length) {
      const larger = new Uint8Array(Math.max(end, 2 * this.unset.length));
      larger.set(this.unset);
      this.unset = larger;
    }
    this.unset.fill(+isUnset, start, end);
  }

  /** For a block whose bytes have been copied to another. Any more that the new one has are unset. */
  carryUnset(old: Range, block: Range): void {
    const kept = Math.min(old.end - old.start, block.end - block.start);
    const flags = Uint8Array.from({ length: kept }, (_, at) => +this.isUnset(old.start + at));
    this.markUnset(old, false);
    this.markUnset(block, true);
    this.unset.set(flags, block.start);
  }

  /** How many of some elements, from the first, it takes to include every one that is unlike the last. */
  variedIn(start: number, stride: number, length: number): number {
    const [{ bytes }, { unset }] = [this.memory, this];
    let at = start + stride * (length - 1) - 1;
    while (
      at >= start &&
      (unset[at] ?? 0) === (unset[at + stride] ?? 0) &&
      (unset[at] || bytes[at] === bytes[at + stride])
    )
      at--;
    return Math.floor((at - start) / stride) + 1;
  }

  write(start: number, size: number): void {
    if (size <= 0 || !this.memory.holds(start, size)) return;
    const end = start + size;
    for (const watch of this.watches.overlapping(start, end))
      watch.touch(Math.max(start, watch.start), Math.min(end, watch.end));
    this.unset.fill(0, start, end);
  }

  catchUp(): void {
    const { staleViews, staleSlots } = this;
    while (staleViews.size + staleSlots.size > 0) {
      // A container goes before its elements, which it may have moved.
      if (staleViews.size > 0)
        for (const view of [...staleViews].sort((a, b) => a.ref[0] - b.ref[0]))
          if (staleViews.delete(view)) view.refresh();
      for (const slot of staleSlots) {
        if (staleViews.size > 0) break;
        staleSlots.delete(slot);
        slot.refresh();
      }
    }
  }

  /** The outermost value at an address that passes a test. */
  find(address: number, test: (slot: Followed) => boolean): Followed | undefined {
    for (const watch of this.watches.overlapping(address, address + 1))
      for (let slot = watch.slotAt?.(address); slot; slot = slot.view?.slotAt(address))
        if (slot.start === address && test(slot)) return slot;
    return undefined;
  }
}
