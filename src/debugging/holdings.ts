/** What a variable holds, when its program has made the container itself: of an array, of two, or of linked nodes. */
import {
  changesByName,
  countersOf,
  placeIn,
  valueAt,
  writesIn,
  type Counter,
  type Counters,
} from './counters';
import { shareOfSteps } from './marking';
import type { ProgramRecording } from './recording';
import { firstFrom, isKind, isUnset, Thing, type Call, type Change, type Value } from './things';
import { everHeld, spread, type Bindings, type Variable } from './variables';

const LINK_NAMES = /next|nxt|link|below|down/i;
const HEAD_NAMES = /top|head|front|first|stack|list|path|route|que|zhan|^(p_?)?(s|l|q|st|ls)$/i;
const AXES = { x: 'y', X: 'Y', r: 'c', R: 'C', i: 'j', I: 'J', row: 'col', Row: 'Col' };
const LONGEST_CHAIN = 100_000;

export interface Held {
  items: Value[];
  /** Whether they leave at the front. */
  waits?: boolean;
}

const isSet = (value: Value | undefined): value is Value =>
  value !== undefined &&
  !isUnset(value) &&
  !(value instanceof Thing && value.items.length > 0 && value.items.every(isUnset));

function linkOf(node: Thing): number {
  return node.kind !== 'record'
    ? -1
    : node.keys.findIndex((key, place) => {
        const next = node.items[place];
        return (
          LINK_NAMES.test(String(key)) &&
          (next === null || isUnset(next) || (isKind(next, 'record') && next.type === node.type))
        );
      });
}

function chainFrom(head: Thing): Thing[] {
  const link = linkOf(head);
  const nodes = new Set([head]);
  for (const { items } of nodes)
    if (isKind(items[link], 'record') && nodes.size < LONGEST_CHAIN) nodes.add(items[link]);
  return [...nodes];
}

function zipped(rows: Value[], cols: Value[]): Value[] {
  return rows
    .slice(0, cols.length)
    .map((row, place) =>
      Object.assign(new Thing('list', 'tuple', 0), { items: [row, cols[place]] }),
    );
}

export class Holdings {
  private readonly recording: ProgramRecording;
  private readonly bindings: Bindings;
  private readonly counters = new Map<Thing, Counters>();
  private readonly nodes = new Map<string, Thing[]>();
  private variables?: Map<string, Change[]>;

  constructor(recording: ProgramRecording, bindings: Bindings) {
    this.recording = recording;
    this.bindings = bindings;
  }

  isChain(name: string, thing: Thing): boolean {
    return HEAD_NAMES.test(name) && linkOf(thing) >= 0;
  }

  /** For a list of rows' numbers, such as `qx`, the name of the list of columns' numbers that goes with it. */
  partnerOf(name: string): string | undefined {
    const isOfNumbers = (other: string): boolean => {
      const thing = this.bindings.get(other)?.at(-1)?.thing;
      const written =
        thing?.kind === 'list' && thing.changes.find(({ added }) => !added || added.length === 1);
      return !!written && typeof (written.added?.[0] ?? written.item) === 'number';
    };
    const partners = Object.entries(AXES).flatMap(([row, col]) => [
      name.replace(RegExp(`${row}(?=s?$)`), col),
      name.replace(RegExp(`^${row}`), col),
    ]);
    const partner = partners.find((other) => other !== name && isOfNumbers(other));
    return partner && isOfNumbers(name) ? partner : undefined;
  }

  /** Some of what one of a variable's values ever held. The recording must be at its end. */
  samplesOf(name: string, thing: Thing, most: number): Value[] {
    const partner = this.bindings
      .get(this.partnerOf(name) ?? '')
      ?.findLast((other) => other.thing.born <= thing.born + 5)?.thing;
    const given = (list: Thing): Value[] =>
      list.changes.flatMap(({ added, item }) =>
        list.capacity && added ? [] : (added ?? item ?? []),
      );
    if (partner) return spread(zipped(given(thing), given(partner)), most);
    if (thing.kind === 'record')
      return this.isChain(name, thing) ? spread(this.nodesLike(thing), most) : [];
    if (thing.capacity === undefined) return everHeld(thing, most);
    return spread([...new Set(given(thing))].filter(isSet), most);
  }

  /** The recording must be at `step`. `calls` are those whose variables can be seen, the innermost first. */
  heldBy(variable: Variable, variables: Variable[], calls: Call[], step: number): Held | undefined {
    const { name, thing } = variable;
    if (thing.kind === 'record')
      return this.isChain(name, thing)
        ? { items: chainFrom(thing), waits: /front|^q$/i.test(name) }
        : undefined;
    const held = this.entriesOf(variable, calls, step);
    const partnerName = this.partnerOf(name);
    const partner = variables.find((other) => other.name === partnerName);
    return partner && held
      ? { ...held, items: zipped(held.items, this.entriesOf(partner, calls, step)?.items ?? []) }
      : held;
  }

  /** A node that has left its list is no longer linked to it, so all of its type are taken. */
  private nodesLike({ type }: Thing): Thing[] {
    const isNode = (other: Thing): boolean =>
      other.kind === 'record' && other.type === type && other.items.filter(isUnset).length < 2;
    if (!this.nodes.has(type)) this.nodes.set(type, this.recording.things.filter(isNode));
    return this.nodes.get(type) as Thing[];
  }

  private countersFor({ thing, owner }: Variable, step: number): Counters {
    if (!this.counters.has(thing)) {
      this.recording.seek(Infinity);
      this.variables ??= changesByName(this.recording);
      // A parameter's array belongs to the struct that it is a field of.
      const holder =
        owner ??
        [...this.bindings.values()]
          .flat()
          .find((bound) => bound.thing === thing && !('caller' in bound.holder))?.holder;
      this.counters.set(thing, countersOf(thing, holder, this.variables));
      this.recording.seek(step);
    }
    return this.counters.get(thing) as Counters;
  }

  private entriesOf(variable: Variable, calls: Call[], step: number): Held | undefined {
    const { thing, owner } = variable;
    if (thing.capacity === undefined) return { items: thing.items as Value[] };
    const all = writesIn(thing);
    const writes = all.slice(0, firstFrom(all, step + 1));
    const places = [...new Set(all.map(({ place }) => place))];
    // An array that is written here and there is a table, and one that is copied whole has no known end.
    if (
      places.length === 0 ||
      (places.length > 1 && shareOfSteps(places, (a, b) => Math.abs(a - b) === 1) < 0.9)
    )
      return undefined;

    const written = new Set(writes.map(({ place }) => place));
    const between = (from: number, to: number): Value[] =>
      thing.items
        .slice(Math.max(from, 0), Math.max(to, 0))
        .filter((_, nth) => written.has(Math.max(from, 0) + nth)) as Value[];
    const placeOf = (counter: Counter): number => {
      const holders = owner ? [owner, ...calls] : calls;
      const holder = holders.find(
        (other) => placeIn(thing, other.field(counter.name)) !== undefined,
      );
      return (
        (placeIn(thing, holder?.field(counter.name)) ?? valueAt(counter, step) ?? -1) +
        counter.offset
      );
    };

    const { end, front } = this.countersFor(variable, step);
    if (end && front) {
      const [from, to] = [placeOf(front), placeOf(end)];
      const goesRound = from > to && written.has(thing.room - 1);
      return {
        items: goesRound ? [...between(from, thing.room), ...between(0, to)] : between(from, to),
        waits: true,
      };
    }
    if (end) return { items: between(0, placeOf(end)) };
    // With no counter, it holds what the latest pass over it wrote.
    const direction = Math.sign((places[1] ?? Infinity) - places[0]);
    let first = writes.length - 1;
    while (first > 0 && [0, direction].includes(writes[first].place - writes[first - 1].place))
      first--;
    const pass = [writes[first]?.place ?? 0, writes.at(-1)?.place ?? -1];
    return { items: direction > 0 ? between(0, pass[1] + 1) : between(pass[1], pass[0] + 1) };
  }
}
