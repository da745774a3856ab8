/** An answer that gives the direction of each move. */
import type { Offset } from '../directions';
import type { Position } from '../maze';
import { judgeRoute } from './cells';
import type { Judgement } from './judgement';
import { isLog, listsOf, type Found } from './lists';
import type { Question } from './question';

const NAMES: [RegExp, Offset][] = [
  [/^(u|up|n|north|上|北|↑|⬆|\^)$/, { row: -1, col: 0 }],
  [/^(d|down|s|south|下|南|↓|⬇|v)$/, { row: 1, col: 0 }],
  [/^(l|left|w|west|左|西|←|⬅|<)$/, { row: 0, col: -1 }],
  [/^(r|right|e|east|右|东|→|➡|>)$/, { row: 0, col: 1 }],
];

const MOST_MOVES = 1_000_000;

const WORD = '(?:up|down|left|right|north|south|east|west)';

/** Each way of writing moves, with the pattern of a diagonal in it, if it has one. A text keeps to one way. */
const NOTATIONS = [
  new RegExp(
    `(?<![a-z])(?:(?:north|south|up|down)[-_]?(?:east|west|left|right)|${WORD})(?=(?:wards?)?(?![a-z]))`,
    'gi',
  ),
  /(?<![如以一按剩])(?<![上下左右东南西北])(?:[左右][上下]|[东西][南北])(?![上下左右东南西北])|(?<![如以一按剩])[上下左右东南西北](?![标面午])/g,
  /(?<![A-Za-z])[UDLR]+(?![A-Za-z])|(?<![A-Za-z])[udlr]{3,}(?![A-Za-z])/g,
  /(?<![A-Za-z])[NESW]+(?![A-Za-z])/g,
  /[↑↓←→⬆⬇⬅➡]/g,
  /(?<![\w-])[\^v<>]+(?![\w-])/g,
];

function offsetOf(name: string): Offset {
  const parts = name.toLowerCase().match(new RegExp(`${WORD}|[^-_]`, 'g')) ?? [];
  const offsets = parts.map(
    (part) => NAMES.find(([pattern]) => pattern.test(part))?.[1] ?? { row: 0, col: 0 },
  );
  return offsets.reduce((sum, { row, col }) => ({ row: sum.row + row, col: sum.col + col }));
}

/** The ways to take a list: a move for each name or for each letter, and with the numbers before or after them as repeats. */
function readingsOf(text: string, items: Found<string>[], areLetters: boolean): Offset[][] {
  const once = items.map(({ value }) => (areLetters ? [...value] : [value]).map(offsetOf));
  let areSteps = false;
  const numbered = (pattern: RegExp, around: (item: Found<string>) => string): Offset[][] => {
    const counts = items.map((item) => Number(pattern.exec(around(item))?.[1] ?? NaN));
    if (counts.every(Number.isNaN)) return [];
    const repeated = (moves: Offset[], nth: number): Offset[] => [
      ...moves.slice(0, -1),
      ...Array(Math.min(counts[nth] || 1, 4096)).fill(moves.at(-1)),
    ];
    // The numbers may only count the steps.
    areSteps ||=
      counts.length > 3 && counts.slice(2, -1).every((count, nth) => count === counts[nth + 1] + 1);
    return counts.reduce((sum, count) => sum + (count || 1), 0) > MOST_MOVES
      ? []
      : [once.flatMap(repeated)];
  };
  const after = numbered(/^[^\d\n,;]{0,6}(\d+)/, ({ end }) => text.slice(end, end + 12));
  const before = numbered(/(\d+)[^\d\n,;]{0,8}$/, ({ start }) =>
    text.slice(Math.max(start - 14, 0), start),
  );
  const isSpaced = areLetters && items.length > 2 && items.every(({ value }) => value.length <= 2);
  return [
    ...(areSteps ? [once.flat(), ...after, ...before] : [...after, ...before, once.flat()]),
    ...(isSpaced ? [items.map(({ value }) => offsetOf(value))] : []),
  ];
}

function walk(from: Position, moves: Offset[]): Position[] {
  const route = [from];
  for (const { row, col } of moves)
    route.push({ row: route[route.length - 1].row + row, col: route[route.length - 1].col + col });
  return route;
}

/** The verdict on each list of moves in a text. */
export function judgeMoves(question: Question, text: string): (Judgement & { title: string })[] {
  const { maze } = question;
  const byNotation = NOTATIONS.map((notation, nth) => {
    const areLetters = nth === 2 || nth === 3 || nth === 5;
    const found = [...text.matchAll(notation)].map(({ 0: value, index }) => ({
      value,
      start: index,
      end: index + value.length,
    }));
    const lists = listsOf(text, found).filter((list) => !isLog(list));
    // Whole routes may stand side by side, each as one word.
    const areWords = (items: Found<string>[]): boolean =>
      areLetters && items.every(({ value }) => value.length >= Math.max(question.fewestMoves(), 3));
    return lists
      .flatMap(({ items, title }) =>
        (areWords(items) ? items.map((item) => [item]) : [items]).map((some) => ({
          title,
          readings: readingsOf(text, some, areLetters),
        })),
      )
      .filter(({ readings }) => readings[0].length > 1 || question.fewestMoves() === 1);
  });
  const sizeOf = (lists: (typeof byNotation)[0]): number =>
    lists.reduce((most, { readings }) => Math.max(most, readings[0].length), 0);
  // An arrow may only part the names, and so comes after them in a tie.
  const lists = byNotation.reduce((best, next) =>
    sizeOf(next) > sizeOf(best) + 1 || sizeOf(best) === 0 ? next : best,
  );
  const longest = sizeOf(lists);

  return lists.flatMap(({ title, readings }) => {
    const judged = readings.flatMap((moves) => [
      ...maze.entrances.map((cell) => judgeRoute(question, walk(maze.positionOf(cell), moves), [])),
      judgeRoute(question, walk(maze.positionOf(maze.exit), moves).reverse(), ['reversed']),
      judgeRoute(question, walk(maze.positionOf(maze.entrance), moves.toReversed()), ['reversed']),
    ]);
    const sound = judged.find(({ cell }) => !cell);
    if (sound) return { ...sound, title };
    // A few names may be a key to the letters, or words of a sentence.
    const { length } = readings[0];
    // And a route that stops short may go on in words that were not recognised.
    const mayGoOn = judged[0].about === 'end' && lists.length > 1;
    return length === longest && length > 4 && !mayGoOn ? { ...judged[0], title } : [];
  });
}
