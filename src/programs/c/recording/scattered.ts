import type { Sent } from '../../../debugging/events';
import { elementsAt, type Elements } from '../running/layouts';
import type { Container, CType, Struct } from '../types';
import { Parts } from './parts';
import { reportPut, Slot } from './slot';

/** A container whose elements stay where they are while others come and go. */
export class ScatteredView extends Parts<Container> {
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
