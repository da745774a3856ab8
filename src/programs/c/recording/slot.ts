import { Op, UNSET, type Sent } from '../../../debugging/events';
import { stringAt } from '../running/layouts';
import { areAlike, arrayOf, type ArrayType, type CType, type Pointer } from '../types';
import type { Followed, Holder, Mirror, View, Watch } from './mirror';
import { scalarAt, textAt } from './scalars';

/** Past this many pointers from a variable, the rest of a long chain waits its turn. */
const DEEPEST = 20;

const hex = (address: number): string => `0x${address.toString(16)}`;

/** One value of the program: a variable, a field or an element. */
export class Slot implements Followed {
  sent: Sent = null;
  start: number;
  /** Its place in its holder. */
  place = 0;
  view?: View;
  /** Whether it is to be reported even if it has not changed. */
  private isWritten = false;
  readonly mirror: Mirror;
  type: CType;
  readonly holder?: Holder;
  /** Memory outside it that its value depends on: a long string's characters, or what it points at. */
  private beyond?: Watch & { release?(): void };
  private isWatched = false;
  private isReleased = false;

  constructor(mirror: Mirror, start: number, type: CType, holder?: Holder) {
    this.mirror = mirror;
    this.start = start;
    this.type = type;
    this.holder = holder;
    mirror.slots++;
  }

  get end(): number {
    return this.start + this.type.size;
  }

  /** For one that is not a part of something that is watched already. */
  watch(): this {
    this.isWatched = true;
    this.mirror.watches.add(this);
    return this;
  }

  /** Reads its first value. */
  open(): this {
    const { type, mirror } = this;
    if (!mirror.memory.holds(this.start, type.size)) this.sent = mirror.word(UNSET);
    else if ('element' in type || 'fields' in type) {
      // It is known before its parts are read, since one of them may point back at it.
      this.view = mirror.viewOf(this);
      this.sent = this.view.ref;
      this.view.refresh();
    } else this.sent = this.read();
    return this;
  }

  touch(from: number, to: number): void {
    if (this.view) this.view.touch(from, to);
    else if (!this.isReleased) this.mirror.staleSlots.add(this);
  }

  /** In an array that serves as a stack or a queue, it matters which elements were written, whatever they held. */
  noteWrite(): void {
    this.isWritten = true;
    this.mirror.staleSlots.add(this);
  }

  slotAt(): Slot {
    return this;
  }

  refresh(): void {
    const sent = this.view ? this.sent : this.read();
    if (sent === this.sent && !this.isWritten) return;
    this.isWritten = false;
    this.sent = sent;
    this.holder?.put(this);
  }

  moveTo(address: number): void {
    this.start = address;
    if (this.view) this.view.moveTo(address);
    else this.touch(address, this.end);
  }

  /** For a watched array that now has another place and another length. */
  becomeArray(address: number, type: ArrayType): void {
    this.mirror.watches.remove(this);
    this.type = type;
    this.moveTo(address);
    this.view?.lengthen?.(type);
    this.watch();
  }

  /** Stops following it. The recording keeps it as it last was. */
  release(): void {
    if (this.isReleased) return;
    this.isReleased = true;
    this.mirror.slots--;
    this.mirror.staleSlots.delete(this);
    if (this.isWatched) this.mirror.watches.remove(this);
    this.view?.release();
    this.lookBeyond(undefined);
  }

  private lookBeyond(watch: Slot['beyond']): void {
    if (this.beyond?.release) this.beyond.release();
    else if (this.beyond) this.mirror.watches.remove(this.beyond);
    this.beyond = watch;
  }

  private dependOn(start: number, size: number): void {
    this.lookBeyond({ start, end: start + size, touch: () => this.touch(0, 0) });
    this.mirror.watches.add(this.beyond as Watch);
  }

  private read(): Sent {
    const { type, mirror, start } = this;
    if (type.kind === 'opaque') return mirror.word(type.name, 'hidden');
    if (mirror.isUnset(start) || !mirror.memory.holds(start, type.size)) return mirror.word(UNSET);
    if ('isSigned' in type) return scalarAt(mirror, start, type);
    this.lookBeyond(undefined);
    if (type.kind === 'pointer') return this.follow(type, mirror.memory.word(start));
    const [from, length] = stringAt(mirror.memory, start);
    if (!mirror.memory.holds(from, length)) return mirror.word(UNSET);
    if (from !== start) this.dependOn(from, length + 1);
    return textAt(mirror, from, length);
  }

  /** A pointer is shown as what it points at. One that points at the start of an array is that array. */
  private follow({ target: targetOf, isReference }: Pointer, address: number): Sent {
    const { mirror } = this;
    const target = targetOf();
    if (address === 0) return null;
    if (mirror.depth > DEEPEST) return (mirror.staleSlots.add(this), this.sent);
    const block = mirror.memory.blocks.at(address);
    if (!mirror.memory.holds(address, target.size) || block?.isFreed)
      return mirror.word(hex(address));
    if (target.kind === 'opaque')
      return mirror.word(isReference ? target.name : hex(address), 'hidden');

    const isArray = ({ type }: Followed): boolean =>
      !isReference && type.kind === 'array' && areAlike(type.element, target);
    const found = mirror.find(address, (slot) => isArray(slot) || areAlike(slot.type, target));
    if (found?.view) return found.sent;
    const isPlain = !('element' in target || 'fields' in target);
    const isWhole =
      block?.isOnHeap &&
      !found &&
      (isReference
        ? block.end - block.start === target.size && !isPlain
        : address - block.start <= ('isSigned' in target ? 0 : 8));
    if (isPlain && !isWhole) return this.plainValueAt(address, target, isReference, found);
    if (target.size === 0) return mirror.word(hex(address), 'hidden');
    // One past the end of a block, there is nothing to show.
    if (!block && mirror.memory.blocks.at(address - 1)?.isOnHeap) return mirror.word(hex(address));

    const count =
      block && isWhole && !('fields' in target && target.isPolymorphic)
        ? Math.floor((block.end - address) / target.size)
        : 1;
    const slot = new Slot(
      mirror,
      address,
      count > 1 || isPlain ? arrayOf(target, count) : target,
    ).watch();
    if (!block?.isOnHeap || (isReference && !isWhole)) this.lookBeyond(slot);
    else if (!mirror.onHeap.get(block)?.push(slot)) mirror.onHeap.set(block, [slot]);
    mirror.depth++;
    slot.open();
    mirror.depth--;
    return slot.sent;
  }

  private plainValueAt(address: number, type: CType, isReference: boolean, found?: Followed): Sent {
    const { mirror } = this;
    if (type.kind === 'char' && !isReference) {
      const length = mirror.memory.lengthAt(address);
      this.dependOn(address, length + 1);
      return textAt(mirror, address, length);
    }
    const holder = found?.holder;
    if (!isReference && holder && 'capacity' in holder) return mirror.word(`&[${found.place}]`);
    // A slot that reports each change as a change of this one.
    const slot = new Slot(mirror, address, type, {
      ref: [-1],
      put: () => this.touch(0, 0),
    }).watch();
    this.lookBeyond(slot);
    mirror.depth++;
    const { sent } = slot.open();
    mirror.depth--;
    if (isReference || type.kind === 'pointer') return sent;
    return mirror.word(`${hex(address)} → ${Array.isArray(sent) ? '…' : sent}`);
  }
}

export function reportPut({ mirror, holder, place, sent }: Followed, key: Sent = null): void {
  mirror.report([Op.put, (holder as Holder).ref[0], place, key, sent]);
}
