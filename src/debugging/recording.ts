import { Op, type ProgramEvent, type Sent } from './events';
import { Call, firstFrom, Thing, type Change, type Indexing, type Value } from './things';

export interface Place {
  file: string;
  line: number;
}

function splice(items: unknown[], place: number, count: number, added: unknown[]): void {
  if (added.length < 1000) return void items.splice(place, count, ...added);
  // Too many to pass as arguments.
  for (const item of [...added, ...items.splice(place).slice(count)]) items.push(item);
}

function apply({ thing, place, item, key, added, removed, addedKeys }: Change): void {
  if (addedKeys && removed) splice(thing.keys, place, removed.length, addedKeys);
  if (added && removed) return splice(thing.items, place, removed.length, added);
  thing.items[place] = item;
  if (thing.kind !== 'list') thing.keys[place] = key;
}

function undo({ thing, place, old, oldKey, added, removed, removedKeys }: Change): void {
  if (added && removedKeys) splice(thing.keys, place, added.length, removedKeys);
  if (added && removed) return splice(thing.items, place, added.length, removed);
  thing.items[place] = old;
  if (thing.kind !== 'list') thing.keys[place] = oldKey;
}

/**
 * A program's run, in any language. Step n is just before its nth line. It keeps one copy of the
 * program's values, and the changes that take them from any step to any other.
 */
export class ProgramRecording {
  printed = '';
  /** Whether the program ran on after the last step. */
  cut = false;
  /** By step. */
  readonly lines: number[] = [];
  readonly calls: Call[] = [];
  readonly printedBefore: number[] = [];
  readonly things: Thing[] = [];
  readonly changes: Change[] = [];
  /** The globals of each file, the main one first. */
  readonly globals: Call[] = [];
  readonly sources = new Map<string, { plainLoops: number[]; uncertain: number[] }>();
  private readonly indexings = new Map<number, Indexing[]>();
  private applied = 0;

  get length(): number {
    return this.lines.length;
  }

  add(events: ProgramEvent[]): void {
    this.seek(Infinity);
    for (const event of events) this.take(event);
    this.applied = this.changes.length;
  }

  /** Makes every thing what it was at a step. */
  seek(step: number): void {
    const { changes } = this;
    while (this.applied < changes.length && changes[this.applied].step <= step)
      apply(changes[this.applied++]);
    while (this.applied > 0 && changes[this.applied - 1].step > step) undo(changes[--this.applied]);
  }

  placeOf(step: number): Place {
    return { file: this.calls[step].file, line: this.lines[step] };
  }

  /** The open calls, the newest first, without the globals. */
  stackAt(step: number): Call[] {
    const stack = [];
    for (let call: Call | undefined = this.calls[step]; call; call = call.caller)
      if (call.type) stack.push(call);
    return stack;
  }

  globalsAt(step: number): Call[] {
    return this.globals.filter(({ born }) => born <= step);
  }

  /** What the line before a step changed. */
  changesAt(step: number): Change[] {
    return this.changes.slice(firstFrom(this.changes, step), firstFrom(this.changes, step + 1));
  }

  /** The cells that a step's line indexes. */
  indexingsAt(step: number): Indexing[] {
    return this.indexings.get(step) ?? [];
  }

  private readonly received = (sent: Sent): Value =>
    sent !== null && typeof sent === 'object' ? this.things[sent[0]] : sent;

  private note(change: Change): void {
    apply(change);
    this.changes.push(change);
    change.thing.changes.push(change);
  }

  private take(event: ProgramEvent): void {
    const { things, length: step, received } = this;
    switch (event[0]) {
      case Op.step: {
        const call = things[event[1]] as Call;
        call.lastStep = step;
        this.calls.push(call);
        this.lines.push(event[2]);
        return void this.printedBefore.push(event[3]);
      }
      case Op.new:
        things.push(new Thing(event[1], event[2], step));
        things[things.length - 1].capacity = event[3];
        return;
      case Op.fill:
        things[event[1]].items = event[2].map(received);
        things[event[1]].keys = event[3]?.map(received) ?? [];
        return;
      case Op.put: {
        const [thing, place, item] = [things[event[1]], event[2], received(event[4])];
        const key = item === undefined ? undefined : received(event[3]);
        return this.note({
          step,
          thing,
          place,
          item,
          key,
          old: thing.items[place],
          oldKey: thing.keys[place],
        });
      }
      case Op.splice: {
        const [thing, place] = [things[event[1]], event[2]];
        const removed = thing.items.slice(place, place + event[3]);
        const keys = event[5] && {
          addedKeys: event[5].map(received),
          removedKeys: thing.keys.slice(place, place + event[3]),
        };
        return this.note({ step, thing, place, added: event[4].map(received), removed, ...keys });
      }
      case Op.call: {
        const caller = things[event[3]] as Call | undefined;
        const depth = caller ? caller.depth + 1 : 0;
        const call = Object.assign(new Call('record', event[1], step), {
          file: event[2],
          caller,
          callerLine: event[4],
          depth,
        });
        if (!call.type) this.globals.push(call);
        return void things.push(call);
      }
      case Op.index: {
        const indexing = {
          step: event[1],
          thing: things[event[2]],
          row: event[3],
          col: event[4],
          writes: event[5],
        };
        indexing.thing.indexings.push(indexing);
        if (!this.indexings.get(indexing.step)?.push(indexing))
          this.indexings.set(indexing.step, [indexing]);
        return;
      }
      case Op.source:
        this.sources.set(event[1], { plainLoops: event[2], uncertain: event[3] });
    }
  }
}
