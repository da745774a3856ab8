/** All that can be learnt of a program from one run, to test it on other mazes. */
import { cellListsIn } from '../core/answers/cells';
import type { Position } from '../core/maze';
import {
  ENTRANCES,
  EXITS,
  isAmong,
  LIKELY_ENTRANCES,
  LIKELY_EXITS,
} from '../core/reading/conventions';
import { plainCell, swapped } from '../debugging/cells';
import type { Drawing } from '../debugging/drawing';
import { keyOf } from '../debugging/marking';
import { locate, markersIn, type Texts, type Written } from './locating';

export type Ends = Record<'entrance' | 'exit', Position>;

export interface Plan {
  written: Written;
  /** What its ends may be, the likeliest first. */
  ends: Ends[];
  /** Whether the maze itself marks them. */
  areEndsMarked: boolean;
  /** Whether the program calls what it finds the shortest, or searches breadth-first. */
  claimsShortest: boolean;
  /** Whether one of its functions is named for breadth-first search, which is never slow. */
  claimsBreadthFirst: boolean;
  /** Whether its words suggest rules that we do not know, such as a ball that rolls. */
  mayHaveOtherRules: boolean;
  /** How many steps it took on its own maze. */
  steps: number;
}

export type Obstacle = 'noMaze' | 'notFound' | 'several' | 'symbols' | 'tooLarge';

const MOST_CELLS = 2500;
const MOST_PLACES = 6;
const OTHER_RULES =
  /nearest|follow|\bhand\b|break.{0,20}wall|broke|摸墙|roll|\bball|slid|portal|teleport|door|bomb|eliminat|knight|rotten|\bfire|island|turns|最近|滚|传送|钥匙|破墙|炸|骑士|多源|连通块|转弯|拐弯/i;

/** The pairs of numbers that a program holds or is given, any of which may be an end. */
function pairsIn({ recording }: Drawing, { code, stdin }: Texts): Position[] {
  recording.seek(Infinity);
  const firstCalls = [
    ...new Map(recording.calls.toReversed().map((call) => [call.type, call])).values(),
  ];
  const held = [...recording.globals, ...firstCalls].flatMap(({ items, keys, changes }) => {
    const given = items.map(
      (item, place) =>
        changes.find((change) => change.place === place && change.item)?.item ?? item,
    );
    return given.flatMap((row, place) => {
      const col = given[place + 1];
      if (
        !/start|begin|src|source|entr|goal|end|exit|dest|target|^[sefgt][_a-z]?[xri]?$|^[xr][a-z0-2]$/i.test(
          String(keys[place]),
        )
      )
        return [];
      return (
        plainCell(row) ?? (typeof row === 'number' && typeof col === 'number' ? { row, col } : [])
      );
    });
  });
  const compared = [...code.matchAll(/== ?(\d+)\s*(?:&&|and)[^=\n]{1,30}== ?(\d+)/g)].map((found) =>
    found.slice(1).map(Number),
  );
  const typed = stdin
    .split('\n')
    .map((line) => (line.match(/\d+/g) ?? []).map(Number))
    .filter(({ length }) => length === 2 || length === 4)
    .flatMap((numbers) => [numbers.slice(0, 2), numbers.slice(-2)]);
  return [...held, ...[...compared, ...typed].map(([row, col]) => ({ row, col }))];
}

/** The first cell that the search marks or holds. A route may be printed from either end, so the output cannot say. */
function firstSearched(drawing: Drawing): Position | undefined {
  const cellAt = (step: number): Position | undefined =>
    drawing.pictureAt(step)?.layers.find(({ shape, cells }) => shape !== 'spot' && cells.length > 0)
      ?.cells[0];
  let [low, high] = [0, drawing.recording.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cellAt(middle)) high = middle;
    else low = middle + 1;
  }
  return cellAt(low);
}

/** `shift` is the number that the program gives to the first row as it is written. */
function likelyEnds(
  drawing: Drawing,
  texts: Texts,
  { rows, wall }: Written,
  shift: number,
): Ends[] {
  const isOpen = ({ row, col }: Position): boolean => (rows[row]?.[col]?.text ?? wall) !== wall;
  const back = ({ row, col }: Position, by: number): Position => ({ row: row - by, col: col - by });
  const [{ items: listed = [] } = {}] = cellListsIn(
    drawing.recording.printed.normalize('NFKC'),
  ).slice(-1);
  const [first, last] = [listed[0], listed.at(-1)].map((found) => {
    const cell = found && { row: found.value.first, col: found.value.second };
    return cell ? [shift, 0, 1].flatMap((by) => [back(cell, by), back(swapped(cell), by)]) : [];
  });
  const printed = first.map((entrance, way) => ({ entrance, exit: last[way] }));

  const open = rows.flatMap((tokens, row) => tokens.map((_, col) => ({ row, col }))).filter(isOpen);
  const gaps = open.filter(
    ({ row, col }) =>
      row === 0 || col === 0 || row === rows.length - 1 || col === rows[0].length - 1,
  );
  const named = pairsIn(drawing, texts).map((cell) => back(cell, shift));
  const places = [
    ...(gaps.length <= 3 ? gaps : []),
    open[0],
    open[open.length - 1],
    ...named,
    ...named.map(swapped),
  ];
  const distinct = [
    ...new Map(places.filter(isOpen).map((cell) => [keyOf(cell), cell])).values(),
  ].slice(0, MOST_PLACES);
  const all = [
    ...distinct.flatMap((entrance) => distinct.map((exit) => ({ entrance, exit }))),
    ...printed.flatMap((ends) => [ends, { entrance: ends.exit, exit: ends.entrance }]),
  ];
  const began = firstSearched(drawing);
  const beginsThere = ({ entrance }: Ends): number =>
    +(!!began && keyOf(entrance) === keyOf(back(began, shift)));
  const usable = all
    .sort((a, b) => beginsThere(b) - beginsThere(a))
    .filter(
      ({ entrance, exit }) => isOpen(entrance) && isOpen(exit) && keyOf(entrance) !== keyOf(exit),
    );
  return [
    ...new Map(
      usable.map((ends) => [`${keyOf(ends.entrance)} ${keyOf(ends.exit)}`, ends]),
    ).values(),
  ];
}

function earliness(text: string): number {
  const leansTo = (symbols: string[]): number =>
    +isAmong(symbols, text.replace(/^(["'])(.)\1$/, '$2'));
  return (
    2 * leansTo(ENTRANCES) + leansTo(LIKELY_ENTRANCES) - 2 * leansTo(EXITS) - leansTo(LIKELY_EXITS)
  );
}

export function planFor(drawing: Drawing, texts: Texts): Plan | Obstacle {
  const { recording, first } = drawing;
  const picture = recording.length > 0 ? drawing.pictureAt(recording.length - 1) : undefined;
  if (!picture) return 'noMaze';
  const all = picture.rows
    .map((cells, row) => cells.map((_, col) => drawing.isWall(picture.rows, row, col)).slice(first))
    .slice(first);
  if (all.flat().length > MOST_CELLS) return 'tooLarge';
  // The program may have put a ring round what it was given.
  const whole = locate(texts, all);
  const written =
    whole ??
    locate(
      texts,
      all.slice(1, -1).map((row) => row.slice(1, -1)),
    );
  if (!written) return 'notFound';
  if (written.hasOthers) return 'several';
  const markers = markersIn(written).sort((a, b) => earliness(b.text) - earliness(a.text));
  // Two cells with one symbol may be two entrances.
  if (markers.length > 2 || (markers.length === 2 && markers[0].text === markers[1].text))
    return 'symbols';

  const [one, other] = markers.map(({ row, col }) => ({ row, col }));
  const guessed = likelyEnds(drawing, texts, written, first + (whole ? 0 : 1));
  const partners = other
    ? [other]
    : [...new Map(guessed.map(({ exit }) => [keyOf(exit), exit])).values()];
  const ends = one
    ? partners.flatMap((place) =>
        keyOf(place) === keyOf(one)
          ? []
          : [
              { entrance: one, exit: place },
              { entrance: place, exit: one },
            ],
      )
    : guessed;
  if (ends.length === 0) return 'noMaze';
  const names = [...new Set(recording.calls.map(({ type }) => type))].join(' ');
  const claimsShortest =
    /shortest|bfs|breadth|最短/i.test(`${names} ${recording.printed}`) &&
    !/not (always |necessarily )?(the |a )?shortest|不一定/i.test(recording.printed);
  return {
    written,
    ends,
    areEndsMarked: !!other,
    claimsShortest,
    claimsBreadthFirst: /bfs|breadth/i.test(names),
    mayHaveOtherRules: OTHER_RULES.test(drawing.source),
    steps: recording.length,
  };
}
