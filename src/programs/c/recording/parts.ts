import { Op, type Kind, type Sent } from '../../../debugging/events';
import type { CType, Struct } from '../types';
import type { Followed, Mirror, View } from './mirror';
import { reportPut, Slot } from './slot';

/** A value that holds others: it finds its parts in memory, and reports those that come and go. */
export abstract class Parts<Type extends CType> implements View {
  readonly ref: [number];
  start: number;
  protected slots: Slot[] = [];
  protected readonly mirror: Mirror;
  protected type: Type;
  private isNew = true;

  constructor({ mirror, start, type }: Followed, kind: Kind, capacity?: number) {
    this.mirror = mirror;
    this.start = start;
    this.type = type as Type;
    this.ref = mirror.make([Op.new, kind, type.name, capacity]);
  }

  get end(): number {
    return this.start + this.type.size;
  }

  abstract refresh(): void;

  abstract slotAt(address: number): Slot | undefined;

  touch(from: number, to: number): void {
    if (from < to) this.mirror.staleViews.add(this);
  }

  put(slot: Slot): void {
    reportPut(slot);
  }

  moveTo(address: number): void {
    this.start = address;
    this.mirror.staleViews.add(this);
  }

  release(): void {
    this.mirror.staleViews.delete(this);
    for (const slot of this.slots) slot.release();
    this.slots = [];
  }

  protected reportSplice(place: number, removed: number, items: Sent[], keys?: Sent[]): void {
    if (this.isNew) this.mirror.report([Op.fill, this.ref[0], items, keys ?? null], items.length);
    else if (removed + items.length > 0)
      this.mirror.report([Op.splice, this.ref[0], place, removed, items, keys], items.length + 1);
    this.isNew = false;
  }

  /** Adds or drops slots at its end. */
  protected resize(length: number, slotFor: (place: number) => Slot, keys?: Sent[]): void {
    const { slots } = this;
    const kept = Math.min(length, slots.length);
    this.mirror.expect(length - kept);
    const dropped = slots.splice(kept);
    for (const slot of dropped) slot.release();
    for (let place = kept; place < length; place++)
      slots.push(Object.assign(slotFor(place), { place }));
    this.reportSplice(
      kept,
      dropped.length,
      slots.slice(kept).map((slot) => slot.open().sent),
      keys,
    );
  }

  protected touchSlots(first: number, last: number, from: number, to: number): void {
    for (let place = first; place <= last && place < this.slots.length; place++) {
      const slot = this.slots[place];
      if (slot.start < to && from < slot.end)
        slot.touch(Math.max(from, slot.start), Math.min(to, slot.end));
    }
  }

  /** For parts that lie within it, and so move with it. */
  protected shiftTo(address: number): void {
    for (const slot of this.slots) slot.moveTo(slot.start + address - this.start);
    this.start = address;
  }
}

export class StructView extends Parts<Struct> {
  refresh(): void {
    const { fields, kind } = this.type;
    const slotFor = (place: number): Slot =>
      new Slot(this.mirror, this.start + fields[place].offset, fields[place].type, this);
    this.resize(
      fields.length,
      slotFor,
      kind === 'struct' ? fields.map(({ name }) => name) : undefined,
    );
  }

  slotAt(address: number): Slot | undefined {
    return this.slots.find(({ start, end }) => start <= address && address < end);
  }

  override touch(from: number, to: number): void {
    this.touchSlots(0, Infinity, from, to);
  }

  override put(slot: Slot): void {
    reportPut(slot, this.type.kind === 'struct' ? this.type.fields[slot.place].name : null);
  }

  override moveTo(address: number): void {
    this.shiftTo(address);
  }
}
