import type { CType } from './types';

/** The calls that are put into the reader's program. Every argument is an address or a whole number. */
export interface Probes {
  enter(routine: number, stackPointer: number): void;
  /** `value` is where what it returns is, or 0. */
  leave(value: number): void;
  line(place: number): void;
  /** A loop that is all on one line goes round. */
  again(place: number): void;
  declare(variable: number, address: number): void;
  /** A variable's destructor is about to empty it. */
  retire(address: number): void;
  /** A block that the reader's own code has just allocated, and has yet to fill. */
  fresh(address: number): void;
  write(address: number, size: number): void;
  /** A library function has put a C string here. */
  text(address: number, isCertain: number): void;
  /** `scanf` has returned `count`, and this was its nth address. */
  scanned(format: number, nth: number, count: number, address: number): void;
  /** `scanf` is about to be given values. Bit n of `values` is set if its nth argument is no address. */
  scanning(format: number, values: number, takesSizes: number): void;
  /** A string in quotes, which may not be written to. */
  literal(address: number, size: number): void;
  /** Memory is about to be used, at an address that was worked out from `root`. */
  access(root: number, address: number, size: number, writes: number): void;
  /** `length` is -1 if the type does not give it. */
  subscript(site: number, base: number, index: number, length: number, stride: number): void;
  /** The second of two subscripts. */
  cell(site: number, grid: number, row: number, col: number): void;
  /** A cell of a global grid, of whose subscripts the compiler has left only the address. */
  cellAt(grid: number, address: number, writes: number): void;
}

export interface Place {
  /** Empty for the main file. */
  file: string;
  line: number;
  /** The blocks that it is in. */
  scopes: string[];
  /** Whether the line reads values from the input, as against waiting for a key. */
  asksForInput: boolean;
}

export interface Declared {
  name: string;
  type: CType;
  scope: string;
  /** An `alias` names memory that is not its own. A `length` is the compiler's own, and goes by the name that an array's type has for it. */
  role: 'local' | 'parameter' | 'global' | 'alias' | 'length';
}

export interface Subscript {
  /** What is indexed, as the source has it. */
  name: string;
  of: 'memory' | 'vector' | 'string' | 'container';
  /** Whether another subscript follows. */
  isRow: boolean;
  /** Whether only its address is taken, which C allows one past the end. */
  isUnused: boolean;
  writes: boolean;
}

export interface Routine {
  name: string;
  file: string;
  line: number;
  returns: CType;
}

/** What the numbers in a program's probes stand for. */
export class ProgramMap {
  readonly routines: Routine[] = [];
  readonly places: Place[] = [];
  readonly variables: Declared[] = [];
  readonly subscripts: Subscript[] = [];
  /** By file, as `Op.source` reports them. */
  readonly sources = new Map<string, { plainLoops: number[]; uncertain: number[] }>();
}

/** The module that the probes are imported from, and the start of the exports that declare the globals. */
export const PROBE_MODULE = 'notebook';
export const GLOBALS_EXPORT = 'notebook_globals';
