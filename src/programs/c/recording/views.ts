/** The values that hold others: how each finds its parts in memory, and reports those that come and go. */
import { Op, type Kind, type Sent } from '../../../debugging/events';
import { bitsAt, elementsAt, vectorAt, type Elements } from '../running/layouts';
import type { ArrayType, Container, CType, Scalar, Struct } from '../types';
import type { Followed, Mirror, View, Watch } from './mirror';
import { reportPut, Slot } from './slot';

/** A longer array is reported only as far as it is used. */
const ALWAYS_WHOLE = 32;

/** Whether a type could be one entry of a stack, a queue or a table, and is not a row. */
const isEntry = (type: CType): boolean =>
  'element' in type ? type.kind === 'array' && type.length <= 4 : type.size <= 64;

abstract class Parts<Type extends CType> implements View {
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

class StructView extends Parts<Struct> {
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

class ArrayView extends Parts<ArrayType> {
  get capacity(): number {
    return this.type.length;
  }

  refresh(): void {
    const { length, element } = this.type;
    const isWhole = length <= ALWAYS_WHOLE || this.slots.length === length;
    this.include(isWhole ? length : this.mirror.variedIn(this.start, element.size, length));
  }

  slotAt(address: number): Slot | undefined {
    const place = this.placeOf(address);
    if (place >= this.slots.length - 1 && this.slots.length > 0) this.include(place + 1);
    return this.slots[place];
  }

  override touch(from: number, to: number): void {
    const [first, last] = [this.placeOf(from), this.placeOf(to - 1)];
    if (last >= this.slots.length - 1 && this.slots.length < this.capacity) {
      // One element is taken in before it is written, so that its old value is known.
      if (first === last) this.include(first + 1);
      else super.touch(from, to);
    }
    this.touchSlots(first, last, from, to);
    if (first === last && isEntry(this.type.element)) this.slots[first]?.noteWrite();
  }

  override moveTo(address: number): void {
    this.shiftTo(address);
    super.moveTo(address);
  }

  /** It is reported whole, since the recording knows only its first capacity. */
  lengthen(type: ArrayType): void {
    this.type = type;
    this.resize(type.length, this.slotFor);
  }

  private readonly slotFor = (place: number): Slot =>
    new Slot(this.mirror, this.start + place * this.type.element.size, this.type.element, this);

  private placeOf(address: number): number {
    return Math.floor((address - this.start) / this.type.element.size);
  }

  /** Takes in so many elements, and one more to stand for the rest. */
  private include(count: number): void {
    const { length, element } = this.type;
    const wanted = element.size > 0 ? Math.min(count + 1, length) : 0;
    if (wanted > this.slots.length || wanted === 0) this.resize(wanted, this.slotFor);
  }
}

const BITS = Array.from({ length: 8 }, (_, bit): Scalar => ({
  kind: 'bool',
  name: 'bool',
  size: 1,
  isSigned: false,
  bits: [bit, 1],
}));

class VectorView extends Parts<Container> {
  private buffer?: Watch;

  refresh(): void {
    const { mirror, type } = this;
    const isOfBits = type.kind === 'bits';
    const stride = isOfBits ? 1 / 8 : type.element().size;
    const [start, length] = isOfBits
      ? bitsAt(mirror.memory, this.start)
      : vectorAt(mirror.memory, this.start, stride);
    const block = mirror.isUnset(this.start) ? undefined : mirror.memory.blocks.at(start);
    const isSound = block && !block.isFreed && length >= 0 && start + length * stride <= block.end;
    const addressOf = (place: number): number => start + Math.floor(place * stride);

    if (isSound && (start !== this.buffer?.start || block.end !== this.buffer.end)) {
      const placeOf = (address: number): number => Math.floor((address - start) / stride);
      this.watch({
        start,
        end: block.end,
        touch: (from, to) => {
          this.touchSlots(placeOf(from), placeOf(to), from, to);
          if ('fields' in type.element() && to - from <= stride)
            this.slots[placeOf(from)]?.noteWrite();
        },
        slotAt: (address) => this.slots[placeOf(address)],
      });
      for (const slot of this.slots.slice(0, length)) slot.moveTo(addressOf(slot.place));
    }
    this.resize(
      isSound ? length : 0,
      (place) =>
        new Slot(mirror, addressOf(place), isOfBits ? BITS[place % 8] : type.element(), this),
    );
  }

  slotAt(): undefined {}

  override release(): void {
    super.release();
    this.watch(undefined);
  }

  private watch(buffer?: Watch): void {
    if (this.buffer) this.mirror.watches.remove(this.buffer);
    if ((this.buffer = buffer)) this.mirror.watches.add(buffer as Watch);
  }
}

/** A container whose elements stay where they are while others come and go. */
class ScatteredView extends Parts<Container> {
  /** A map's slots are its values. */
  private readonly keys = new Map<Slot, Sent>();

  refresh(): void {
    const { mirror, slots, type } = this;
    const now: Elements = mirror.isUnset(this.start + 8)
      ? { length: 0, at: () => 0 }
      : elementsAt(mirror.memory, this.start, type);
    const [key, value] = type.holds === 'map' ? (type.element() as Struct).fields : [];
    const offset = value?.offset ?? 0;
    const shortest = Math.min(now.length, slots.length);
    const isKept = (place: number, index: number): boolean =>
      slots[place].start === now.at(index) + offset;
    const isKeptFromEnd = (count: number): boolean =>
      isKept(slots.length - 1 - count, now.length - 1 - count);

    // A deque that has the same elements at both ends of a stretch has the same ones between them.
    const skips = type.kind === 'deque' && shortest > 0;
    let front = skips && isKept(0, 0) && isKept(shortest - 1, shortest - 1) ? shortest : 0;
    while (front < shortest && isKept(front, front)) front++;
    let back =
      skips && front === 0 && isKeptFromEnd(0) && isKeptFromEnd(shortest - 1) ? shortest : 0;
    while (front + back < shortest && isKeptFromEnd(back)) back++;

    const count = now.length - front - back;
    mirror.expect(count);
    const old = new Map(slots.slice(front, slots.length - back).map((slot) => [slot.start, slot]));
    const removed = old.size;
    const added = Array.from({ length: count }, (_, index) => {
      const address = now.at(front + index);
      let slot = old.get(address + offset);
      if (slot && !key) return (old.delete(slot.start), slot);
      slot = new Slot(mirror, address + offset, value?.type ?? type.element(), this).watch().open();
      if (key) this.keys.set(slot, this.keyAt(address, key.type));
      return slot;
    });
    for (const slot of old.values()) {
      slot.release();
      this.keys.delete(slot);
    }
    if (count < 1000) slots.splice(front, removed, ...added);
    else this.slots = [...slots.slice(0, front), ...added, ...slots.slice(front + removed)];
    this.reportSplice(
      front,
      removed,
      added.map(({ sent }) => sent),
      key && added.map((slot) => this.keys.get(slot) ?? null),
    );
  }

  slotAt(): undefined {}

  override put(slot: Slot): void {
    slot.place = this.slots.lastIndexOf(slot);
    reportPut(slot, this.keys.get(slot));
  }

  /** A key never changes, so it is read once. */
  private keyAt(address: number, type: CType): Sent {
    const slot = new Slot(this.mirror, address, type).open();
    slot.release();
    return slot.sent;
  }
}

export function viewOf(slot: Followed): View {
  const { type } = slot;
  if (type.kind === 'array') return new ArrayView(slot, 'list', type.length);
  if (!('holds' in type)) return new StructView(slot, type.kind === 'tuple' ? 'list' : 'record');
  return type.kind === 'vector' || type.kind === 'bits'
    ? new VectorView(slot, 'list')
    : new ScatteredView(slot, type.holds);
}
