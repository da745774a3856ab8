import type { Failure } from '../practice/exercises/check';

/** Any one of these stops a call of the reader's TypeScript. */
const MOST_TICKS = 8_000_000;
const MOST_MILLISECONDS = 2000;
const MOST_PRINTED = 200_000;
/** A worker cannot ask how much memory it holds, so this is an estimate of all that it has made. */
const MOST_BYTES = 256 * 2 ** 20;
/** A run that makes that much over this many turns is making little at a time, but never ending. */
const LONG_RUN = 500_000;

export class Stopped extends Error {
  readonly kind: Failure['kind'];
  readonly detail?: string;

  constructor(kind: Failure['kind'], detail?: string) {
    super(kind);
    this.kind = kind;
    this.detail = detail;
  }
}

const used = { ticks: 0, bytes: 0, deadline: 0, printed: '' };

export function resetLimits(): void {
  const deadline = performance.now() + MOST_MILLISECONDS;
  Object.assign(used, { ticks: 0, bytes: 0, deadline, printed: '' });
}

export function printedSoFar(): string {
  return used.printed;
}

/** A loop turns, or a function is called. */
export function tick(): void {
  if (++used.ticks % 4096 === 0 && performance.now() > used.deadline) used.ticks = MOST_TICKS;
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

export function print(...values: unknown[]): void {
  const show = (value: unknown): string =>
    typeof value === 'object' && !(value instanceof Error)
      ? JSON.stringify(value, (_, part) =>
          part instanceof Set || part instanceof Map ? [...part] : part,
        )
      : String(value);
  used.printed += `${values.map(show).join(' ')}\n`;
  if (used.printed.length > MOST_PRINTED) throw new Stopped('printing');
}
