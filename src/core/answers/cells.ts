/** An answer that lists its cells. */
import { flawIn } from '../flaws';
import type { Position } from '../maze';
import { verdictOf, type Convention, type Judgement } from './judgement';
import { isLog, listsOf, type Found, type List } from './lists';
import type { Question } from './question';

interface Pair {
  first: number;
  second: number;
  /** Whether a direction comes with it, so that the exit need not be listed. */
  hasThird: boolean;
  /** Whether a direction comes before it, as in "move right to (0, 1)", so that the entrance need not be listed. */
  isMovedTo: boolean;
  /** Whether its labels say that the first is the row. */
  isRowFirst: boolean;
}

const MOVED_TO =
  /(up|down|left|right|north|south|east|west)\w* (to|->)[^\n]*$|向[上下左右东南西北][^\n]*$/i;
const NUMBER = String.raw`(-?\d{1,5})(?:\.0)?`;
const LABEL = String.raw`(?:['"]?(\w{1,8}|[行列])['"]? {0,2}[=:] {0,2})?`;
const THIRD = String.raw`(?:[,; \t]{1,4}([^()[\]<>{}\n]{1,40}?))?`;
const NAME = String.raw`\b(row|col(?:umn)?|[rcxyij])`;

/** Each gives a label, a number, a label, a number and a third part. The first form that a text has is the one that it uses. */
const NOTATIONS = [
  String.raw`[([<{] {0,3}${LABEL}${NUMBER} {0,3}(?:[,;:|]|\]\[| ) {0,3}${LABEL}${NUMBER}${THIRD} {0,3}[)\]>}]`,
  String.raw`${NAME} {0,2}[=:]? {0,3}${NUMBER}[,; \t]{0,4}${NAME} {0,2}[=:]? {0,3}${NUMBER}()`,
  String.raw`(行)[号标]? ?[=:] ?${NUMBER}[,; \t]{0,4}(列)[号标]? ?[=:] ?${NUMBER}()`,
  String.raw`()${NUMBER} ?(?=行)行[, ]{0,2}第? ?(?=\d+ ?(列))${NUMBER} ?列()`,
  String.raw`(?<![\d,.])()${NUMBER} ?, ?()${NUMBER}(?: ?, ?(\w+))?(?![\d,])`,
  String.raw`^[ \t]*(?:\D{0,12}\d+ ?[:.)步][:]?[ \t]+)?()${NUMBER}[ \t]+()${NUMBER}(?:[ \t]+(\S{1,6}))?[ \t]*$`,
  String.raw`(?<![\d-])()(\d{1,4})[-:/]()(\d{1,4})(?![\d:/])()`,
].map((pattern) => new RegExp(pattern, 'gim'));

/** In a table, the first column may number the steps. */
function withoutStepNumbers(found: Found<Pair & { third?: string }>[]): Found<Pair>[] {
  const counts =
    found.length > 2 &&
    found.every(
      ({ value }, nth) =>
        value.first === found[0].value.first + nth && /^\d+$/.test(value.third ?? ''),
    );
  const areNeighbours = found
    .slice(1)
    .every(({ value }, nth) => value.second === found[nth].value.second);
  return counts && !areNeighbours
    ? found.map((each) => ({
        ...each,
        value: {
          ...each.value,
          first: each.value.second,
          second: Number(each.value.third),
          hasThird: false,
        },
      }))
    : found;
}

/** The lists of cells in a text, less any log of the search. */
export function cellListsIn(text: string): List<Pair>[] {
  for (const notation of NOTATIONS) {
    const found = [...text.matchAll(notation)].map(
      ({ 0: all, 1: one = '', 2: a, 3: other = '', 4: b, 5: third, index }) => {
        const isTurned =
          /^(c|col|column|列)$/i.test(one) || (/^y$/i.test(one) && /^x$/i.test(other));
        const [first, second] = (isTurned ? [b, a] : [a, b]).map(Number);
        const isRowFirst = /^(row|col|column|列)$/i.test(isTurned ? one : other);
        return {
          value: {
            first,
            second,
            third,
            hasThird: !!third,
            isMovedTo: MOVED_TO.test(text.slice(Math.max(index - 24, 0), index)),
            isRowFirst,
          },
          start: index,
          end: index + all.length,
        };
      },
    );
    const lists = listsOf(text, withoutStepNumbers(found)).filter(
      (list) => !isLog(list) && isAWalk(list),
    );
    if (lists.length > 0) return lists;
  }
  return [];
}

const areNear = (a: Pair, b: Pair): boolean =>
  Math.max(Math.abs(a.first - b.first), Math.abs(a.second - b.second)) <= 1;

/** "From (0,0) to (4,4)" is not one, and nor is a list of walls. */
function isAWalk({ items }: List<Pair>): boolean {
  const near = items.slice(1).filter(({ value }, nth) => areNear(value, items[nth].value));
  return (
    near.length > 0 &&
    2 * near.length >= items.length - 1 &&
    new Set(items.map(({ value }) => `${value.first},${value.second}`)).size > 1
  );
}

const SPELLINGS: Convention[][] = [
  [],
  ['fromOne'],
  ['reversed'],
  ['xFirst'],
  ['fromOne', 'reversed'],
  ['fromOne', 'xFirst'],
  ['xFirst', 'reversed'],
  ['fromOne', 'xFirst', 'reversed'],
];

function routeOf(pairs: Pair[], spelling: Convention[]): Position[] {
  const base = +spelling.includes('fromOne');
  const cells = pairs.map(({ first, second }) =>
    spelling.includes('xFirst')
      ? { row: second - base, col: first - base }
      : { row: first - base, col: second - base },
  );
  // "From A to B" on each line names every cell twice.
  const distinct = cells.filter(
    ({ row, col }, nth) => row !== cells[nth - 1]?.row || col !== cells[nth - 1].col,
  );
  return spelling.includes('reversed') ? distinct.reverse() : distinct;
}

/** The verdict on cells in order. They are taken to move diagonally only if that makes them a route. */
export function judgeRoute(
  question: Question,
  route: Position[],
  conventions: Convention[],
): Judgement {
  const { maze } = question;
  const found = flawIn(maze, route, question.ways());
  if (!found) return question.soundRoute(route, conventions);
  const other = flawIn(maze, route, question.ways(true));
  if (!other) return question.soundRoute(route, [...conventions, 'diagonals']);
  const diagonals = route.filter(
    ({ row, col }, nth) =>
      Math.abs(row - route[nth - 1]?.row) === 1 && Math.abs(col - route[nth - 1].col) === 1,
  );
  const { flaw, index } = diagonals.length > 2 ? other : found;
  return { about: flaw, route, conventions, cell: route[index], previous: route[index - 1] };
}

/** A list may hold several routes, one straight after another. */
function routesIn({ items, title }: List<Pair>): Pair[][] {
  const pairs = items.map(({ value }) => value);
  // The title may end by naming the exit.
  if (!areNear(pairs[0], pairs[1]) && /goal|end|exit|target|dest|\bto\b|终点|出口|到/i.test(title))
    pairs.shift();
  const isFirst = ({ first, second }: Pair): boolean =>
    first === pairs[0].first && second === pairs[0].second;
  const last = pairs[pairs.length - 1];
  const routes: Pair[][] = [[]];
  pairs.forEach((pair, nth) => {
    const before = pairs[nth - 1];
    if (
      before &&
      !isFirst(before) &&
      isFirst(pair) &&
      before.first === last.first &&
      before.second === last.second
    )
      routes.push([]);
    routes[routes.length - 1].push(pair);
  });
  return routes.length > 1 && routes.some(({ length }) => length > 2)
    ? routes.filter(({ length }) => length > 2)
    : routes;
}

function judgePairs(question: Question, pairs: Pair[], list: List<Pair>): Judgement {
  const { maze } = question;
  const spellings = SPELLINGS.filter(
    (spelling) => !(pairs[0].isRowFirst && spelling.includes('xFirst')),
  );
  const [before, after] = [list.before, list.after].map((found) => (found ? [found.value] : []));
  const tries = [
    pairs,
    [...pairs, ...after],
    [...before, ...pairs],
    [...before, ...pairs, ...after],
  ];
  const judged = spellings.flatMap((spelling) => {
    const routes = tries.map((some) => routeOf(some, spelling));
    if (pairs[0].hasThird && pairs[pairs.length - 1].hasThird)
      routes.push([...routes[0], maze.positionOf(maze.exit)]);
    if (pairs[0].isMovedTo) routes.push([maze.positionOf(maze.entrance), ...routes[0]]);
    // Only the list as it stands may move diagonally, or a route that stops short would be completed that way.
    const completed = routes.slice(1).find((route) => !flawIn(maze, route, question.ways()));
    return [
      judgeRoute(question, routes[0], spelling),
      ...(completed ? [question.soundRoute(completed, spelling)] : []),
    ];
  });
  const sound = judged.filter(({ cell }) => !cell);
  const best = sound.find(({ conventions }) => !conventions?.includes('diagonals')) ?? sound[0];
  if (best) return best;

  // Of the ways to read a wrong route, the likeliest has its ends right and the fewest cells on walls.
  const isAt = (test: 'isEntrance' | 'isExit', at?: Position): number =>
    +(!!at && maze.contains(at) && maze[test](maze.cellAt(at.row, at.col)));
  const endsOf = ({ route = [] }: Judgement): number =>
    (1.1 * isAt('isEntrance', route[0]) + isAt('isExit', route.at(-1))) ** 2;
  const openShare = ({ route = [] }: Judgement): number =>
    route.filter((at) => maze.contains(at) && maze.isOpen(maze.cellAt(at.row, at.col))).length /
    route.length;
  const [likeliest] = judged.sort(
    (a, b) => endsOf(b) + 3 * openShare(b) - endsOf(a) - 3 * openShare(a),
  );
  return endsOf(likeliest) > 0 ? likeliest : { about: 'otherMaze' };
}

/** The verdict on each route that is listed. */
export function judgeLists(
  question: Question,
  lists: List<Pair>[],
): (Judgement & { title: string })[] {
  return lists.flatMap((list) =>
    routesIn(list).map((pairs) => ({ ...judgePairs(question, pairs, list), title: list.title })),
  );
}

/** Of several routes, the one that is the program's answer. */
export function answerAmong(judged: (Judgement & { title: string })[]): Judgement | undefined {
  const known = judged.filter((each) => verdictOf(each) !== 'unread');
  const named = known.findLast(({ title }) => /shortest|best|optimal|最短|最优/i.test(title));
  const flawed = known.find(({ cell }) => cell);
  return (
    named ?? flawed ?? known.find(({ about }) => about === 'shortest') ?? known.at(-1) ?? judged[0]
  );
}
