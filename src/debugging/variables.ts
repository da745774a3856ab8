import type { ProgramRecording } from './recording';
import { Call, isKind, Thing, type Value } from './things';

/** How many objects deep a field may be and still count as a variable, as in `self.maze.cells`. */
const DEEPEST_FIELD = 2;
/** Of a deep stack, only this many calls at each end are looked in. */
const CALLS_AT_EACH_END = 20;

export interface Variable {
  name: string;
  thing: Thing;
  /** The object whose field it is. */
  owner?: Thing;
}

/** The variables in some calls that hold more than a plain value. Of two with one name, the first wins. */
export function variablesIn(calls: Call[]): Variable[] {
  const near =
    calls.length > 2 * CALLS_AT_EACH_END
      ? calls.toSpliced(CALLS_AT_EACH_END, calls.length - 2 * CALLS_AT_EACH_END)
      : calls;
  const found = new Map<string, Variable>();
  let holders: Thing[] = near;
  for (let depth = 0; depth <= DEEPEST_FIELD; depth++) {
    const inner = new Set<Thing>();
    for (const holder of holders) {
      for (const [key, thing] of holder.entries()) {
        if (!isKind(thing, 'list', 'set', 'map', 'record')) continue;
        const name = String(key);
        // An object that wraps a list often has the same name as that list.
        const isWrapper = found.get(name)?.thing === holder;
        if (!found.has(name) || isWrapper)
          found.set(name, { name, thing, owner: depth > 0 ? holder : undefined });
        if (thing.kind === 'record') inner.add(thing);
      }
    }
    holders = [...inner];
  }
  return [...found.values()];
}

export function callsAt(recording: ProgramRecording, step: number): Call[] {
  return [...recording.stackAt(step), ...recording.globalsAt(step)];
}

/** Each time that a variable or a field was given something, in order. */
export type Bindings = Map<string, { step: number; thing: Thing; holder: Thing }[]>;

export function bindingsIn(recording: ProgramRecording): Bindings {
  recording.seek(0);
  const bindings: Bindings = new Map();
  function note(step: number, holder: Thing, key?: Value, thing?: Value): void {
    if (!isKind(thing, 'list', 'set', 'map', 'record')) return;
    const binding = { step, thing, holder };
    if (!bindings.get(String(key))?.push(binding)) bindings.set(String(key), [binding]);
  }
  for (const holder of recording.things) {
    if (holder.kind === 'record' && !(holder instanceof Call))
      for (const [key, item] of holder.entries()) note(holder.born, holder, key, item);
  }
  for (const { step, thing, key, item } of recording.changes)
    if (thing.kind === 'record') note(step, thing, key, item);
  for (const list of bindings.values()) list.sort((a, b) => a.step - b.step);
  recording.seek(Infinity);
  return bindings;
}

/** At most `most` of some items, evenly spread, and always the last. */
export function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from(
    { length: most },
    (_, n) => items[Math.round((n * (items.length - 1)) / (most - 1))],
  );
}

/** What a container holds at the end of the recording, and what it held before. A map gives its keys. */
export function everHeld(thing: Thing, most: number): Value[] {
  const isMap = thing.kind === 'map';
  const gone = spread(thing.changes, most).flatMap(({ removed, removedKeys, old, oldKey }) =>
    removed ? spread(removedKeys ?? removed, most) : isMap ? oldKey : old,
  );
  const held = [...gone, ...spread(isMap ? thing.keys : thing.items, most)];
  return spread(
    held.filter((value) => value !== undefined),
    most,
  );
}
