/** Stops a program at the things that C would let pass. */
import type { Failure } from '../../../practice/exercises/check';
import { Stopped } from '../../limits';
import type { Subscript } from '../probes';
import { stringAt, vectorAt } from './layouts';
import { NULL_ZONE, type Block, type Memory } from './memory';

/** Each block costs us some memory too. */
const MOST_BLOCKS = 1_000_000;

export class Guards {
  /** A row that is out of bounds. The run goes on until the column is known, so that the cell can be shown. */
  pending?: Stopped;
  private readonly memory: Memory;
  private blocks = 0;
  /** The last subscript, and the row that came before it if it is the second of two. */
  private site?: Subscript;
  private index = 0;
  private row?: number;
  private nextRow?: number;

  constructor(memory: Memory) {
    this.memory = memory;
  }

  allocated(start: number, size: number): Block {
    if ((!start && size !== 0) || ++this.blocks > MOST_BLOCKS) throw new Stopped('memory');
    const { blocks } = this.memory;
    const end = start + Math.max(size, 1);
    for (const old of blocks.overlapping(start, end)) blocks.remove(old);
    const block = { start, end, isOnHeap: true };
    blocks.add(block);
    return block;
  }

  freeing(address: number): Block | undefined {
    const block = this.memory.blocks.at(address);
    if (!block) return undefined;
    if (block.isFreed || !block.isOnHeap || block.start !== address) throw new Stopped('badFree');
    block.isFreed = true;
    this.blocks--;
    return block;
  }

  access(root: number, address: number, size: number, writes: boolean): void {
    if (this.pending || size === 0) return;
    if (root >>> 0 < NULL_ZONE) throw new Stopped('null');
    if (writes && this.memory.blocks.at(root)?.isReadOnly) throw new Stopped('literal');
    const block = this.overrunBy(root, address, size);
    if (block) throw new Stopped(block.isFreed ? 'freed' : 'overrun', block.name);
  }

  cell(row: number, col: number): void {
    if (this.pending)
      throw new Stopped(
        'bounds',
        this.site?.name && `${this.site.name}[${row}][${col}]`,
        this.pending.more,
      );
    this.nextRow = row;
  }

  subscript(site: Subscript, base: number, index: number, length: number, stride: number): void {
    if (this.pending) return;
    this.site = site;
    this.index = index;
    this.row = this.nextRow;
    this.nextRow = undefined;
    if (site.of === 'container' || (site.isUnused && length < 0)) return;
    if (base >>> 0 < NULL_ZONE) throw new Stopped('null');

    if (site.of === 'vector') length = vectorAt(this.memory, base, stride)[1];
    if (site.of === 'string') length = stringAt(this.memory, base)[1];
    // A string may be indexed at its closing zero.
    const last = site.isUnused || site.of === 'string' ? length : length - 1;
    if (length >= 0) return index >= 0 && index <= last ? undefined : this.outOfBounds(length);

    const block = this.overrunBy(base, base + index * stride, 1);
    if (block?.isFreed) throw new Stopped('freed');
    if (block)
      this.outOfBounds(block.start === base ? Math.floor((block.end - base) / stride) : undefined);
  }

  /** The C++ library has found one of its own rules broken. */
  broke(rule: string): void {
    if (this.pending) return;
    const detail = rule.replace(/^.*? failed: /s, '').trim();
    if (/out.of.(bounds|range)/.test(detail) && this.site?.of === 'container')
      return this.outOfBounds();
    throw /empty/.test(detail) ? new Stopped('empty') : new Stopped('error', detail);
  }

  private outOfBounds(length?: number): void {
    const { site, index, row } = this;
    const more: Partial<Failure> = { index, length, pastTheEdge: true };
    const stopped = new Stopped(
      'bounds',
      site?.name && `${site.name}${row === undefined ? '' : `[${row}]`}[${index}]`,
      more,
    );
    if (!site?.isRow) throw stopped;
    this.pending = stopped;
  }

  /** The block that `root` points into, if these bytes are not in it. Memory that is in no block is not checked. */
  private overrunBy(root: number, address: number, size: number): Block | undefined {
    const { blocks } = this.memory;
    const fits = (block?: Block): boolean =>
      !!block && !block.isFreed && address >= block.start && address + size <= block.end;
    const block = blocks.at(root);
    if (fits(block)) return undefined;
    // A pointer may stand just past the end of its block. On the heap, nothing else is there.
    const before = blocks.at(root - 1);
    if (fits(before)) return undefined;
    return block ?? (before?.isOnHeap && !before.isFreed ? before : undefined);
  }
}
