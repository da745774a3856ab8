/**
 * What a language's runner reports of a program. It is all that is particular to a language: the
 * maze, its layers and every finding are worked out from these.
 */

/** A plain value, or [n] for the nth thing that was reported. [-1] is a gap. */
export type Sent = number | string | boolean | null | [thing: number];

/** A `word` is a fixed value given as its text. A `hidden` one has state that is not reported. */
export type Kind = 'list' | 'set' | 'map' | 'record' | 'word' | 'hidden';

export const Op = {
  step: 0,
  new: 1,
  fill: 2,
  put: 3,
  splice: 4,
  call: 5,
  index: 6,
  source: 7,
} as const;

export type ProgramEvent =
  /** A line is about to run, or a call to return. Line 0 is the end of the program. */
  | [typeof Op.step, call: number, line: number, printedSoFar: number]
  /** An array of a fixed length has a `capacity`. It may be given fewer items, and then its last stands for the rest. */
  | [typeof Op.new, kind: Kind, type: string, capacity?: number]
  /** What a new thing holds. */
  | [typeof Op.fill, thing: number, items: Sent[], keys: Sent[] | null]
  | [typeof Op.put, thing: number, place: number, key: Sent, item: Sent]
  | [typeof Op.splice, thing: number, place: number, removed: number, items: Sent[], keys?: Sent[]]
  /** A new thing that holds a call's variables. One with no name holds a file's globals. */
  | [typeof Op.call, name: string, file: string, caller: number, callerLine: number]
  /** The line of a step indexed something by a row and a column. */
  | [typeof Op.index, step: number, thing: number, row: number, col: number, writes: boolean]
  /** A file's loops that keep no count of their own, and its lines that depend on more than its variables. */
  | [typeof Op.source, file: string, plainLoops: number[], uncertain: number[]];

/** The name of the variable that holds what a call returns. */
export const RETURNED = 'return';

/** The word for what a function of C returns if it returns nothing. */
export const VOID = 'void';

/** The word for memory that nothing has been put in yet. */
export const UNSET = '?';

/** Where every runner cuts its recording: in steps, and in the values that it has reported. */
export const MOST_STEPS = 250_000;
export const MOST_VALUES = 6_000_000;
