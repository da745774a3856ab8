/** Proof that a run can never end: it comes back to a state that it was in, with nothing hidden. */
import type { ProgramRecording } from './recording';
import { Thing, type Call, type Value } from './things';
import { callsAt } from './variables';

export interface Repeat {
  /** Two steps with the same state. */
  steps: [number, number];
  /** Whether the second is in a call that the first made. */
  isRecursive: boolean;
}

/** How far back to look for the same state: in turns of a loop, or in calls. */
const LONGEST_LAP = 2000;
/** Writing a state out in full is slow, so it is tried only on this many that look the same. */
const MOST_TRIES = 6;

/** Everything that can be reached from some calls, as text, or nothing if part of it is hidden. */
function stateOf(calls: Call[]): string | undefined {
  const numbers = new Map<Thing, number>(calls.map((call, number) => [call, number]));
  const nameOf = (value?: Value): unknown => {
    if (!(value instanceof Thing)) return value;
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return [numbers.get(value)];
  };
  const state = [];
  for (const thing of numbers.keys()) {
    if (thing.kind === 'hidden') return undefined;
    state.push(
      thing.type,
      thing.entries().map(([key, item]) => [nameOf(key), nameOf(item)]),
    );
  }
  return JSON.stringify(state);
}

/** A quick look at a call's own variables, which is the same whenever its state is. */
function glance({ items }: Thing, depth: number = 1): string {
  const of = (item?: Value): unknown =>
    item instanceof Thing
      ? depth > 0 && item.items.length <= 4
        ? glance(item, depth - 1)
        : ''
      : item;
  return items.map(of).join();
}

function isCertain(recording: ProgramRecording, from: number, to: number): boolean {
  for (let step = from; step < to; step++) {
    const { file, line } = recording.placeOf(step);
    if (recording.sources.get(file)?.uncertain.includes(line) !== false) return false;
  }
  return true;
}

/** The latest of some earlier steps at which the calls that matter were as they are at the last. */
function sameAs(
  recording: ProgramRecording,
  last: number,
  earlier: number[],
  callsOf: (step: number) => Call[],
): number | undefined {
  recording.seek(last);
  const [look, state] = [glance(recording.calls[last]), stateOf(callsOf(last))];
  let tries = 0;
  for (const step of state ? earlier : []) {
    recording.seek(step);
    if (glance(recording.calls[step]) !== look) continue;
    if (stateOf(callsOf(step)) === state)
      return isCertain(recording, step, last) ? step : undefined;
    if (++tries === MOST_TRIES) break;
  }
  return undefined;
}

function endlessLoop(recording: ProgramRecording, call: Call): Repeat | undefined {
  const { lines, calls } = recording;
  const own: number[] = [];
  for (let step = call.lastStep; step >= call.born && own.length < 50 * LONGEST_LAP; step--)
    if (calls[step] === call) own.push(step);
  for (const loop of recording.sources.get(call.file)?.plainLoops ?? []) {
    // A line above the loop would be an outer loop's, which may have a count of its own.
    const left = own.findIndex((step) => lines[step] < loop);
    const [last, ...earlier] = own
      .slice(0, left < 0 ? undefined : left)
      .filter((step) => lines[step] === loop)
      .slice(0, LONGEST_LAP);
    const same =
      earlier.length > 0
        ? sameAs(recording, last, earlier, (step) => callsAt(recording, step))
        : undefined;
    if (same !== undefined) return { steps: [same, last], isRecursive: false };
  }
  return undefined;
}

function endlessRecursion(recording: ProgramRecording, stack: Call[]): Repeat | undefined {
  const top = stack
    .slice(0, 5)
    .find((call, place) =>
      stack.slice(place + 1, place + 9).some(({ type }) => type === call.type),
    );
  if (!top) return undefined;
  const alike = stack.filter(({ type, file }) => type === top.type && file === top.file);
  // A call can see its own variables, the globals, and those of the functions around the recursion.
  const around = [...stack.slice(stack.indexOf(alike[alike.length - 1]) + 1), ...recording.globals];
  const [last, ...earlier] = alike.slice(0, LONGEST_LAP).map(({ born }) => born);
  const same = sameAs(recording, last, earlier, (step) => [recording.calls[step], ...around]);
  return same === undefined ? undefined : { steps: [same, last], isRecursive: true };
}

/** For a recording that stopped before its program did. */
export function repeatIn(recording: ProgramRecording): Repeat | undefined {
  const last = recording.length - 1;
  if (last < 0) return undefined;
  const stack = recording.stackAt(last);
  const open = [...stack.slice(0, 20), ...recording.globals];
  return open.reduce(
    (found: Repeat | undefined, call) => found ?? endlessLoop(recording, call),
    endlessRecursion(recording, stack),
  );
}
