import { WASIProcExit, type WASI } from '@bjorn3/browser_wasi_shim';
import type { Failure } from '../../../practice/exercises/check';
import { Stopped } from '../../limits';
import type { Program } from '../building/compiler';
import {
  GLOBALS_EXPORT,
  PROBE_MODULE,
  type Declared,
  type Place,
  type Probes,
  type Routine,
} from '../probes';
import { withLengths, type CType } from '../types';
import { Guards } from './guards';
import { Memory, NULL_ZONE, type Block } from './memory';
import type { Surroundings } from './surroundings';

/** What is told of a run, besides its faults. */
export interface Observer {
  step(place: Place): void;
  enter?(routine: Routine): void;
  leave?(routine: Routine, value: number): void;
  declare?(variable: Declared, type: CType, address: number): void;
  retire?(address: number): void;
  fresh?(block: Block): void;
  free?(block: Block): void;
  move?(old: Block, block: Block): void;
  write?(address: number, size: number): void;
  cell?(grid: number, row: number, col: number, writes: boolean): void;
  cellAt?(grid: number, address: number, writes: boolean): void;
}

interface Frame {
  routine: Routine;
  place?: Place;
  blocks: Map<Declared, Block>;
}

/** With fewer calls open than this, a full stack is the fault of a huge local array. */
const FEW_CALLS = 50;
const NOWHERE = 0xf0000000;

/** One run of a program: its memory, its open calls, and the probes that keep both in view. */
export class Process {
  observer?: Observer;
  /** What it gave to `exit`, or returned from `main`. */
  status = 0;
  readonly memory: Memory;
  readonly exports: Record<string, (...values: number[]) => number>;
  private readonly program: Program;
  private readonly surroundings: Surroundings;
  private readonly guards: Guards;
  private readonly frames: Frame[] = [];
  private readonly lengths = new Map<string, number>();

  constructor(program: Program, surroundings: Surroundings, hooks: WebAssembly.ModuleImports = {}) {
    this.program = program;
    this.surroundings = surroundings;
    const instance = new WebAssembly.Instance(program.module, {
      wasi_snapshot_preview1: surroundings.system.wasiImport,
      [PROBE_MODULE]: { ...this.probes(), ...this.hooks(), ...hooks },
    });
    surroundings.system.inst = instance as WASI['inst'];
    this.exports = instance.exports as Process['exports'];
    this.memory = new Memory(instance.exports.memory as WebAssembly.Memory);
    this.guards = new Guards(this.memory);
  }

  get place(): Place | undefined {
    return this.frames.at(-1)?.place;
  }

  /** Calls `_start` for a whole program, or `_initialize` for a library. */
  start(entry: '_start' | '_initialize'): Failure | undefined {
    return this.attempt(() => {
      for (const name of Object.keys(this.exports))
        if (name.startsWith(GLOBALS_EXPORT)) this.exports[name]();
      this.exports[entry]();
    });
  }

  attempt(action: () => void): Failure | undefined {
    try {
      action();
      return undefined;
    } catch (error) {
      if (error instanceof WASIProcExit) return void (this.status = error.code);
      const { line, file } = this.place ?? this.frames.at(-1)?.routine ?? {};
      return {
        ...this.failureOf(
          this.guards.pending && !(error instanceof Stopped) ? this.guards.pending : error,
        ),
        line,
        file: file || undefined,
      };
    }
  }

  private failureOf(error: unknown): Failure {
    const { missingFile } = this.surroundings;
    if (error instanceof Stopped) {
      if (error.kind === 'null' && missingFile) return { kind: 'file', detail: missingFile };
      return { kind: error.kind, detail: error.detail || undefined, ...error.more };
    }
    // Each browser has its own words for these.
    const { message } = error as Error;
    if (/call stack|too much recursion/i.test(message)) return { kind: 'depth' };
    if (/by zero/i.test(message)) return { kind: 'division' };
    if (/out of bounds/i.test(message)) return { kind: 'wild' };
    if (/null function|call to null|signature/i.test(message)) return { kind: 'null' };
    if (error instanceof WebAssembly.RuntimeError) return { kind: 'aborted' };
    throw error;
  }

  private step(number: number, isForced: boolean): void {
    const frame = this.frames[this.frames.length - 1];
    const place = this.program.map.places[number];
    if (!isForced && place.line === frame.place?.line) return;
    if (this.guards.pending) throw this.guards.pending;
    frame.place = place;
    this.observer?.step(place);
  }

  private declare(variable: Declared, address: number): void {
    if (variable.role === 'length')
      return void this.lengths.set(variable.name, this.memory.word(address));
    const type = withLengths(variable.type, this.lengths);
    if (!this.memory.holds(address, type.size)) throw new Stopped('hugeLocal');
    const { blocks } = this.memory;
    const known =
      variable.role === 'global' ? undefined : this.frames[this.frames.length - 1].blocks;
    const old = known?.get(variable);
    if (variable.role !== 'alias' && (old?.start !== address || old.isElastic)) {
      const block = {
        start: address,
        end: address + type.size,
        name: variable.name,
        isElastic: type !== variable.type,
      };
      if (old) blocks.remove(old);
      known?.set(variable, block);
      // The room of an array whose length is a variable is used again once its braces have closed.
      for (const other of known ? blocks.overlapping(block.start, block.end) : [])
        if (other.isElastic) blocks.remove(other);
      blocks.add(block);
    }
    // Otherwise a pointer that is never given a value might happen to work.
    if (variable.role === 'local' && type.kind === 'pointer')
      this.memory.view.setUint32(address, NOWHERE, true);
    this.observer?.declare?.(variable, type, address);
  }

  /** Those of a format for `scanf` that store something. */
  private conversionsIn(format: number): string[] {
    return (
      this.memory
        .text(format)
        .replaceAll('%%', '')
        .match(/%[\dhlLzj]*[^*]/g) ?? []
    );
  }

  private wroteText(address: number, isChecked: boolean): void {
    const size = this.memory.lengthAt(address) + 1;
    this.observer?.write?.(address, size);
    if (isChecked) this.guards.access(address, address, size, true);
  }

  private probes(): Probes {
    const { routines, variables, subscripts } = this.program.map;
    const { frames } = this;
    return {
      enter: (number, stackPointer) => {
        if (this.guards.pending) throw this.guards.pending;
        if (stackPointer < 2 * NULL_ZONE && frames.length >= FEW_CALLS) throw new Stopped('depth');
        frames.push({ routine: routines[number], blocks: new Map() });
        if (stackPointer < 2 * NULL_ZONE) throw new Stopped('hugeLocal');
        this.observer?.enter?.(routines[number]);
      },
      leave: (value) => {
        this.observer?.leave?.(frames[frames.length - 1].routine, value);
        for (const block of (frames.pop() as Frame).blocks.values())
          this.memory.blocks.remove(block);
      },
      line: (place) => this.step(place, false),
      again: (place) => this.step(place, true),
      declare: (variable, address) => this.declare(variables[variable], address),
      retire: (address) => this.observer?.retire?.(address),
      fresh: (address) => {
        const block = this.memory.blocks.at(address);
        if (block) this.observer?.fresh?.(block);
      },
      write: (address, size) => this.observer?.write?.(address, size),
      text: (address, isCertain) => this.wroteText(address, !!isCertain),
      scanned: (format, nth, count, address) => {
        if (nth >= count) return;
        if (/[s[]$/.test(this.conversionsIn(format)[nth] ?? '')) this.wroteText(address, true);
        else this.observer?.write?.(address, 1);
      },
      scanning: (format, values, takesSizes) => {
        for (const conversion of this.conversionsIn(format)) {
          if (values & 1) throw new Stopped('noAddress');
          values >>= takesSizes && /[cs[]$/.test(conversion) && values & 2 ? 2 : 1;
        }
      },
      literal: (start, size) =>
        this.memory.blocks.add({ start, end: start + size, isReadOnly: true }),
      access: (root, address, size, writes) => this.guards.access(root, address, size, !!writes),
      subscript: (site, base, index, length, stride) =>
        this.guards.subscript(subscripts[site], base, index, length, stride),
      cell: (site, grid, row, col) => {
        this.observer?.cell?.(grid, row, col, subscripts[site].writes);
        this.guards.cell(row, col);
      },
      cellAt: (grid, address, writes) => this.observer?.cellAt?.(grid, address, !!writes),
    };
  }

  /** What stand-ins/runtime.c calls. */
  private hooks(): WebAssembly.ModuleImports {
    return {
      allocated: (address: number, size: number) => this.guards.allocated(address, size),
      reallocated: (address: number, moved: number, size: number) => {
        const [old, block] = [this.guards.freeing(address), this.guards.allocated(moved, size)];
        if (old) this.observer?.move?.(old, block);
      },
      freeing: (address: number) => {
        const block = this.guards.freeing(address);
        if (block) this.observer?.free?.(block);
      },
      broke: (rule: number) => this.guards.broke(this.memory.text(rule)),
      threw: (type: number) => {
        throw new Stopped(/length/.test(this.memory.text(type)) ? 'badSize' : 'exception');
      },
      wantsKeys: (name: number) => {
        throw new Stopped('keys', this.memory.text(name));
      },
    };
  }
}
