import type { Failure } from '../practice/exercises/check';

/** It is counted in steps and not in seconds, so that a verdict is the same on any machine. */
const MOST_TICKS = 8_000_000;
/** Turns between two signs of life, so that the page does not give up on a slow machine. */
const TICKS_PER_PULSE = 250_000;
/** What is printed past this is dropped, since a right answer may print a great deal. */
const MOST_PRINTED = 25_000;
/** A worker cannot ask how much memory it holds, so this is an estimate of all that it has made. */
const MOST_BYTES = 256 * 2 ** 20;
/** A run that makes that much over this many turns is making little at a time, but never ending. */
const LONG_RUN = 500_000;

export class Stopped extends Error {
  readonly kind: Failure['kind'];
  readonly detail?: string;
  readonly more?: Partial<Failure>;

  constructor(kind: Failure['kind'], detail?: string, more?: Partial<Failure>) {
    super(kind);
    this.kind = kind;
    this.detail = detail;
    this.more = more;
  }
}

const used = { ticks: 0, bytes: 0, printed: '' };
let pulse = (): void => {};

export function onPulse(listener: () => void): void {
  pulse = listener;
}

export function resetLimits(): void {
  Object.assign(used, { ticks: 0, bytes: 0, printed: '' });
}

export function printedSoFar(): string {
  return used.printed;
}

/** A loop turns, or a function is called. */
export function tick(): void {
  if (++used.ticks % TICKS_PER_PULSE === 0) pulse();
  if (used.ticks >= MOST_TICKS) throw new Stopped('endless');
}

function spend(bytes: number): void {
  if ((used.bytes += bytes) > MOST_BYTES)
    throw new Stopped(used.ticks > LONG_RUN ? 'endless' : 'memory');
}

function bytesIn(buffer: unknown): number {
  return buffer instanceof ArrayBuffer || ArrayBuffer.isView(buffer) ? buffer.byteLength : 0;
}

/** Without what it merely refers to, but with the typed arrays that a container hides. */
function sizeOf(value: unknown): number {
  if (typeof value === 'string') return 2 * value.length;
  if (typeof value !== 'object' || !value) return 0;
  if (Array.isArray(value)) return 16 + 8 * value.length;
  if (value instanceof Map || value instanceof Set) return 128 + 32 * value.size;
  // Only its keys, since a literal may have a getter, and reading that would run the reader's code.
  if (Object.getPrototypeOf(value) === Object.prototype) return 16 + 8 * Object.keys(value).length;
  return (
    bytesIn(value) || Object.values(value).reduce((sum, field) => sum + 8 + bytesIn(field), 16)
  );
}

export function made<Value>(value: Value): Value {
  spend(sizeOf(value));
  return value;
}

/** `Array.from({ length })` would fill the memory before there was anything to measure. */
export function requested<Value extends { length?: number }>(arrayLike: Value): Value {
  if (8 * (arrayLike.length ?? 0) > MOST_BYTES) spend(Infinity);
  return arrayLike;
}

/** Much as a browser's console writes it. JSON would turn Infinity and undefined into null. */
function written(value: unknown, depth: number = 0): string {
  if (typeof value === 'string') return depth > 0 ? JSON.stringify(value) : value;
  if (typeof value !== 'object' || !value || value instanceof Error) return String(value);
  if (depth > 4) return '…';
  const inner = (part: unknown): string => written(part, depth + 1);
  if (Symbol.iterator in value)
    return `[${Array.from(value as Iterable<unknown>, inner).join(', ')}]`;
  return `{${Object.entries(value)
    .map(([key, part]) => `${key}: ${inner(part)}`)
    .join(', ')}}`;
}

export function printText(text: string): void {
  if (used.printed.length <= MOST_PRINTED) used.printed += text;
}

function print(...values: unknown[]): void {
  if (used.printed.length <= MOST_PRINTED)
    printText(`${values.map((value) => written(value)).join(' ')}\n`);
}

const timers = new Map<unknown, number>();
const counts = new Map<unknown, number>();

function printTime(label: unknown = 'default'): void {
  print(`${label}: ${(performance.now() - (timers.get(label) ?? NaN)).toFixed(1)} ms`);
}

/** The reader's `console`. */
export const CONSOLE = {
  ...Object.fromEntries(
    [
      'log',
      'info',
      'warn',
      'error',
      'table',
      'debug',
      'dir',
      'trace',
      'group',
      'groupCollapsed',
    ].map((name) => [name, print]),
  ),
  assert: (test: unknown, ...values: unknown[]) =>
    void (test || print('Assertion failed:', ...values)),
  count: (label: unknown = 'default') =>
    print(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
  countReset: (label: unknown = 'default') => void counts.delete(label),
  time: (label: unknown = 'default') => void timers.set(label, performance.now()),
  timeLog: printTime,
  timeEnd: printTime,
  groupEnd() {},
  clear() {},
};
