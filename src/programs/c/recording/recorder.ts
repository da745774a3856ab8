import { MOST_STEPS, Op, RETURNED, VOID, type ProgramEvent } from '../../../debugging/events';
import type { Declared, Place, ProgramMap, Routine } from '../probes';
import type { Block, Memory } from '../running/memory';
import type { Observer } from '../running/process';
import { arrayOf, type CType } from '../types';
import { Full, Mirror, type Followed, type Holder } from './mirror';
import { reportPut, Slot } from './slot';
import { viewOf } from './views';

const MOST_CELLS_A_STEP = 64;
/** In milliseconds. */
const TIME_BETWEEN_SENDS = 50;

/** The variables of one call, or the globals. */
class Frame implements Holder {
  readonly ref: [number];
  readonly slots = new Map<Declared, Slot>();
  /** Every variable that it has had, in the recording's order. */
  readonly order: Declared[] = [];
  line = 0;
  step = -1;
  scope = '';

  constructor(ref: [number]) {
    this.ref = ref;
  }

  put(slot: Slot): void {
    reportPut(slot, this.order[slot.place].name);
  }
}

export interface Outlet {
  printedLength(): number;
  send(events: ProgramEvent[], cut: boolean): void;
}

const isGrid = ({ view, type }: Followed): boolean => {
  if (!view || !('element' in type)) return false;
  const { kind } = type.kind === 'array' ? type.element : type.element();
  return /^(array|vector|bits|deque|string|pointer)$/.test(kind);
};

/** Turns what the probes say of a run into the events of a recording. */
export class Recorder implements Observer {
  isCut = false;
  private readonly mirror: Mirror;
  private readonly outlet: Outlet;
  private readonly globals: Frame;
  private readonly frames: Frame[] = [];
  /** Variables appear at the step after their declaration, with the values that it gave them. */
  private declared: { frame: Frame; variable: Declared; slot: Slot }[] = [];
  private steps = 0;
  private cells = 0;
  private lastCell?: ProgramEvent & { 0: typeof Op.index };
  private sentAt = 0;
  /** Whether `main` has returned. What destructors do after that is left out. */
  private isOver = false;

  constructor(memory: Memory, map: ProgramMap, outlet: Outlet) {
    this.mirror = new Mirror(memory, viewOf);
    this.outlet = outlet;
    this.globals = new Frame(this.mirror.make([Op.call, '', '', -1, 0]));
    for (const [file, { plainLoops, uncertain }] of map.sources)
      this.mirror.report([Op.source, file, plainLoops, [...new Set(uncertain)]]);
  }

  private get top(): Frame {
    return this.frames[this.frames.length - 1];
  }

  private get isOn(): boolean {
    return !this.isCut && !this.isOver;
  }

  enter({ name, file, line }: Routine): void {
    this.guarded(() => {
      const caller = this.frames.at(-1);
      const frame = new Frame(
        this.mirror.make([Op.call, name, file, caller?.ref[0] ?? -1, caller?.line ?? 0]),
      );
      this.frames.push(Object.assign(frame, { line }));
    });
  }

  leave({ name, returns }: Routine, value: number): void {
    this.guarded(() => {
      if (name === 'main' && this.frames.length === 1) return this.end();
      const frame = this.top;
      this.catchUp();
      const variable: Declared = { name: RETURNED, type: returns, scope: '', role: 'parameter' };
      const slot = new Slot(this.mirror, value, returns, frame);
      slot.place = frame.order.push(variable) - 1;
      if (value) slot.open();
      else slot.sent = this.mirror.word(VOID);
      frame.put(slot);
      this.record(frame, frame.line);
      for (const each of [slot, ...frame.slots.values()]) this.drop(each, each !== slot);
      this.frames.pop();
    });
  }

  declare(variable: Declared, type: CType, address: number): void {
    if (!this.isOn) return;
    const frame = variable.role === 'global' ? this.globals : this.top;
    const slot = new Slot(this.mirror, address, type, frame);
    frame.slots.get(variable)?.release();
    if (variable.role === 'local' && type.kind !== 'opaque') this.mirror.markUnset(slot, true);
    this.declared.push({ frame, variable, slot });
  }

  retire(address: number): void {
    this.guarded(() => {
      this.catchUp();
      for (const slot of this.top.slots.values()) if (slot.start === address) slot.release();
    });
  }

  fresh(block: Block): void {
    if (this.isOn) this.mirror.markUnset(block, true);
  }

  free(block: Block): void {
    if (!this.isOn) return;
    for (const slot of this.mirror.onHeap.get(block) ?? []) slot.release();
    this.mirror.onHeap.delete(block);
    this.mirror.markUnset(block, false);
  }

  /** An array that `realloc` has moved is still the same array. */
  move(old: Block, block: Block): void {
    this.guarded(() => {
      const { mirror } = this;
      const [slot, ...others] = mirror.onHeap.get(old) ?? [];
      if (slot?.type.kind !== 'array' || slot.start !== old.start) return this.free(old);
      for (const other of others) other.release();
      mirror.onHeap.delete(old);
      mirror.onHeap.set(block, [slot]);
      mirror.carryUnset(old, block);
      const { element } = slot.type;
      (slot as Slot).becomeArray(
        block.start,
        arrayOf(element, Math.floor((block.end - block.start) / element.size)),
      );
    });
  }

  write(address: number, size: number): void {
    this.guarded(() => this.mirror.write(address, size));
  }

  cell(grid: number, row: number, col: number, writes: boolean): void {
    this.guarded(() => {
      const { view } = this.mirror.find(grid, isGrid) ?? {};
      if (!view || this.top.step < 0 || ++this.cells > MOST_CELLS_A_STEP) return;
      this.mirror.report(
        (this.lastCell = [Op.index, this.top.step, view.ref[0], row, col, writes]),
      );
    });
  }

  cellAt(grid: number, address: number, writes: boolean): void {
    const { type } = (this.isOn && this.mirror.find(grid, isGrid)) || {};
    if (type?.kind !== 'array' || type.element.kind !== 'array') return;
    const [offset, { size, element }] = [address - grid, type.element];
    this.cell(grid, Math.floor(offset / size), Math.floor((offset % size) / element.size), writes);
  }

  step({ line, scopes }: Place): void {
    this.guarded(() => {
      const frame = this.top;
      const isNewScope = frame.scope !== scopes[0] || this.declared.length > 0;
      frame.scope = scopes[0];
      this.catchUp();
      if (isNewScope) this.keepOnly(scopes, frame);
      this.record(frame, line);
    });
  }

  /** A run that failed ends on the line that failed. Any other gets a last step, with no line. */
  finish(failed: boolean): void {
    this.guarded(() => {
      // A call may fail before its first line, for want of stack.
      const frame = this.frames.findLast(({ step }) => step >= 0);
      if (!failed) return this.end();
      if (!frame || frame.step === this.steps - 1) return;
      const { lastCell } = this;
      this.record(frame, frame.line);
      if (lastCell) this.mirror.report(lastCell.with(1, frame.step) as ProgramEvent);
    });
    if (!this.isCut) this.send();
  }

  private end(): void {
    this.catchUp();
    this.record(this.frames.at(-1) ?? this.globals, 0);
    this.isOver = true;
  }

  private guarded(action: () => void): void {
    if (!this.isOn) return;
    try {
      action();
    } catch (error) {
      if (!(error instanceof Full)) throw error;
      this.isCut = true;
      this.send();
    }
  }

  private drop(slot: Slot, isVariable: boolean): void {
    slot.release();
    if (isVariable) this.mirror.markUnset(slot, false);
  }

  private keepOnly(scopes: string[], frame: Frame): void {
    for (const [variable, slot] of frame.slots) {
      if (scopes.includes(variable.scope)) continue;
      this.drop(slot, variable.role === 'local');
      frame.slots.delete(variable);
      this.mirror.report([Op.put, frame.ref[0], slot.place, null, [-1]]);
    }
  }

  private catchUp(): void {
    this.mirror.catchUp();
    if (this.declared.length === 0) return;
    for (const { frame, variable, slot } of this.declared.splice(0)) {
      const known = frame.order.indexOf(variable);
      slot.place = known < 0 ? frame.order.push(variable) - 1 : known;
      frame.slots.get(variable)?.release();
      frame.slots.set(variable, slot);
      frame.put(slot.watch().open());
    }
    this.mirror.catchUp();
  }

  private record(frame: Frame, line: number): void {
    this.mirror.report([Op.step, frame.ref[0], line, this.outlet.printedLength()], 0);
    frame.line = line;
    frame.step = this.steps++;
    this.cells = 0;
    this.lastCell = undefined;
    if (this.steps >= MOST_STEPS) throw new Full();
    // The first steps go out one by one, in case the very next line never ends.
    if (
      this.steps < 100 ||
      (this.steps % 50 === 0 && performance.now() - this.sentAt > TIME_BETWEEN_SENDS)
    )
      this.send();
  }

  private send(): void {
    this.outlet.send(this.mirror.events, this.isCut);
    this.mirror.events = [];
    this.sentAt = performance.now();
  }
}
