/** The values whose elements lie side by side. */
import { bitsAt, vectorAt } from '../running/layouts';
import type { ArrayType, Container, CType, Scalar } from '../types';
import type { Watch } from './mirror';
import { Parts } from './parts';
import { Slot } from './slot';

/** A longer array is reported only as far as it is used. */
const ALWAYS_WHOLE = 32;

/** Whether a type could be one entry of a stack, a queue or a table, and is not a row. */
const isEntry = (type: CType): boolean =>
  'element' in type ? type.kind === 'array' && type.length <= 4 : type.size <= 64;

export class ArrayView extends Parts<ArrayType> {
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

export class VectorView extends Parts<Container> {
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
