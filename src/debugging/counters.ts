/** Which part of an array is in use as a stack or a queue, by the variables that keep its `top`, or its `front` and `rear`. */
import { shareOf } from './marking';
import type { ProgramRecording } from './recording';
import { Call, firstFrom, isKind, Thing, type Change, type Value } from './things';

const END_NAMES =
  /top|rear|tail|back|size|len|count|cnt|num|depth|step|^(sp|tt|qt|r|t|n|k|e|ed|end|last)$/i;
const FRONT_NAMES = /front|head|^(q_?)?(f|h|l|s|hh|fr|st|left|start|begin|first|out)$/i;
/** A counter moves within this many steps of the write that it counts. */
const NEAR = 14;
const MOST_PUSHES = 80;

export interface Counter {
  name: string;
  /** What to add to it for the place of the first entry, or for the place after the last. */
  offset: number;
  /** Each value that it was given, as a place in the array. */
  values: { step: number; place: number }[];
}

export interface Counters {
  end?: Counter;
  front?: Counter;
}

/** The writes to single elements of an array. */
export const writesIn = ({ changes }: Thing): Change[] => changes.filter(({ added }) => !added);

/** The place in an array that a number or a pointer stands for. */
export function placeIn(array: Thing, value: Value | undefined): number | undefined {
  if (typeof value === 'number') return value;
  if (value === array) return 0;
  if (!(value instanceof Thing)) return undefined;
  const place =
    value.kind === 'word'
      ? Number(/^&\[(\d+)\]$/.exec(value.type)?.[1] ?? -1)
      : array.items.indexOf(value);
  return place < 0 ? undefined : place;
}

export function valueAt({ values }: Pick<Counter, 'values'>, step: number): number | undefined {
  return values[firstFrom(values, step + 1) - 1]?.place;
}

/** By name, every change to a variable of a call or of the globals. */
export function changesByName({ changes }: ProgramRecording): Map<string, Change[]> {
  const byName = new Map<string, Change[]>();
  for (const change of changes)
    if (
      change.thing instanceof Call &&
      change.item !== undefined &&
      !byName.get(String(change.key))?.push(change)
    )
      byName.set(String(change.key), [change]);
  return byName;
}

function candidatesFor(
  array: Thing,
  owner: Thing | undefined,
  variables: Map<string, Change[]>,
): Omit<Counter, 'offset'>[] {
  const fields = (owner?.entries() ?? []).map(
    ([key, item]): [string, Pick<Change, 'step' | 'item'>[]] => {
      const changes = (owner as Thing).changes.filter((change) => change.key === key);
      return [
        String(key),
        [{ step: (owner as Thing).born, item: changes[0] ? changes[0].old : item }, ...changes],
      ];
    },
  );
  const places = new Map<Value | undefined, number>(
    array.items.map((item, place) => [item, place]),
  );
  const counters = (named: typeof fields): Omit<Counter, 'offset'>[] =>
    named.flatMap(([name, changes]) => {
      const values = changes.flatMap(({ step, item }) => {
        const place =
          isKind(item, 'list', 'record') && item !== array
            ? places.get(item)
            : placeIn(array, item);
        return place === undefined ? [] : { step, place };
      });
      return values.length > 1 || (values.length > 0 && owner && /top/i.test(name))
        ? { name, values }
        : [];
    });
  const own = counters(fields);
  return own.some(({ name }) => END_NAMES.test(name))
    ? own
    : [...own, ...counters([...variables].filter(([name]) => !/^[ij]$/.test(name)))];
}

/** The recording must be at its end. */
export function countersOf(
  array: Thing,
  owner: Thing | undefined,
  variables: Map<string, Change[]>,
): Counters {
  const firstWrites = [
    ...new Map(
      writesIn(array)
        .toReversed()
        .map(({ place, step }) => [place, step]),
    ),
  ];
  const pushes = firstWrites
    .map(([place, step]) => ({ place, step }))
    .sort((a, b) => a.step - b.step);
  if (pushes.length === 0) return {};
  const highest = (places: { place: number }[]): number =>
    places.reduce((most, { place }) => Math.max(most, place), -1);
  const candidates = candidatesFor(array, owner, variables);

  const fits = candidates.flatMap((counter) => {
    const { name, values } = counter;
    const beyond = highest(values) - highest(pushes);
    const isNamed = END_NAMES.test(name);
    if (
      (beyond !== 0 && beyond !== 1) ||
      (pushes.length < 4 && !isNamed) ||
      /front|head/i.test(name)
    )
      return [];
    const counted = shareOf(pushes.slice(-MOST_PUSHES), ({ place, step }, nth) => {
      const near = values.slice(firstFrom(values, step - NEAR), firstFrom(values, step + NEAR));
      return (
        nth === 0 ||
        near.some(
          (value) =>
            value.place === place ||
            value.place === (place + 1) % array.room ||
            value.place === place + 1,
        )
      );
    });
    // In a queue that goes round, the counter never passes the last element.
    const goesRound = highest(pushes) === array.room - 1 && beyond === 0;
    const [, second = pushes[0]] = pushes;
    const followsTheWrite = goesRound
      ? (valueAt(counter, second.step + 2) ?? 0) > second.place
      : beyond === 1;
    return counted >= 0.8
      ? {
          ...counter,
          offset: followsTheWrite ? 0 : 1,
          score: counted + +isNamed + +/top|rear|tail/i.test(name),
        }
      : [];
  });
  const [end] = fits.sort((a, b) => b.score - a.score);
  if (!end) return {};

  const front = candidates.find(({ name, values }) => {
    const moves = values
      .slice(1)
      .map(({ place }, nth) => place - values[nth].place)
      .filter(Boolean);
    return (
      name !== end.name &&
      FRONT_NAMES.test(name) &&
      highest(values) <= highest(pushes) + 1 &&
      shareOf(moves, (move) => move === 1) >= 0.7
    );
  });
  // When the first entry is put in, the front is at it or just before it.
  const lag = front && pushes[0].place - (valueAt(front, pushes[0].step) ?? front.values[0].place);
  return {
    end,
    front: lag === 0 || lag === 1 ? { ...(front as Counter), offset: lag } : undefined,
  };
}
