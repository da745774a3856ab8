/** What each of a program's variables is to its maze, judged from all that it ever held. */
import type { Position } from '../core/maze';
import {
  areMoves,
  namesItsAxes,
  plainCell,
  readersFor,
  shapeOf,
  swapped,
  writtenCell,
  type Reader,
} from './cells';
import { gridsIn, roomIn, rowsOf, widthOf } from './grids';
import type { Holdings } from './holdings';
import { areAdjacent, keyOf, shareOf } from './marking';
import { isKind, type Thing, type Value } from './things';
import { spread, type Bindings } from './variables';

export const ROUTE_NAMES = /path|route|^way|trail|track|trace|solution|^sol$|lu_?jing|路径|路线/i;
export const WAITING_NAMES =
  /que|^d?q\d?$|^pq$|heap|front|fringe|open|todo|to_visit|pending|wait|dui_?lie|队列/i;
const SEARCH_NAMES = /visit|seen|^vis|closed|explored|stack|parent|came|prev|dist/i;
const CELL_NAMES =
  /start|begin|goal|end|exit|entr|target|dest|src|source|cur|pos|here|node|cell|n(e?xt|eigh|b)|point|state|^[pst]$|起点|终点|入口|出口/i;

/** What is known of the maze while roles are judged. */
export interface Ground {
  rows: number;
  cols: number;
  isOpen(cell: Position): boolean;
  /** The keys of the cells that the program indexed in it. */
  indexed: Set<number>;
  /** Whether its pairs are (x, y), and whether that is the reader's own word, which evidence cannot overrule. */
  xFirst: boolean;
  isOrderGiven: boolean;
  /** If the program also has its maze with or without a ring, what to add to a cell of that one. */
  shift: number;
  /** The rows and columns that the maze has room for, if it is an array of a fixed size. */
  room?: [rows: number, cols: number];
}

export type Role =
  /** A grid of the maze's shape. With a ring round it, its `offset` is 1. */
  | { kind: 'table'; offset: number; fields: (string | undefined)[] }
  | { kind: 'cells'; read: Reader; waits: boolean }
  | { kind: 'cell'; read: Reader };

const thingsOf = (bound: { thing: Thing }[]): Thing[] => [
  ...new Set(bound.map(({ thing }) => thing)),
];

function samplesOf(holdings: Holdings, name: string, things: Thing[]): Value[] {
  const some = spread(things, 30);
  return [
    ...new Set(
      some.flatMap((thing) => holdings.samplesOf(name, thing, Math.ceil(400 / some.length))),
    ),
  ];
}

/** The pairs in the variables that gather cells, as they are written. */
export function gatheredPairs(bindings: Bindings, holdings: Holdings): Position[] {
  return [...bindings].flatMap(([name, bound]) => {
    const things = thingsOf(bound).filter(({ kind }) => kind !== 'record');
    const gathers = things.some(({ changes }) => changes.length > 0) || ROUTE_NAMES.test(name);
    if (
      !gathers ||
      /wall|block|obst|neigh|cand/i.test(name) ||
      things.some(({ indexings, kind }) => kind === 'list' && indexings.length > 8)
    )
      return [];
    const cells = samplesOf(holdings, name, things).flatMap((value) =>
      namesItsAxes(value) ? [] : (plainCell(value) ?? writtenCell(value) ?? []),
    );
    return areMoves(cells) ? [] : cells;
  });
}

export function tableRole(
  things: Thing[],
  ground: Pick<Ground, 'rows' | 'cols' | 'room'>,
): Role | undefined {
  for (const thing of spread(things, 5).toReversed()) {
    const rows = rowsOf({ thing });
    if (!rows || thing.changes.some(({ removed }) => removed?.length)) continue;
    const room = roomIn(thing);
    const [height, width] = room ?? [rows.length, widthOf(rows)];
    const [more, wider] = [height - ground.rows, width - ground.cols];
    // Two more each way is a ring, unless the maze has as much to spare.
    const hasRing = more === 2 && wider === 2 && (ground.room?.[0] ?? ground.rows) === ground.rows;
    const isIndexed = thing.indexings.length > 0;
    const isOfPairs = thing.items.every((row) => isKind(row, 'list') && row.type === 'tuple');
    const isSame = more === 0 && wider === 0 && (isIndexed || !isOfPairs);
    if (!isSame && !(isIndexed && more >= 0 && wider >= 0)) continue;
    return {
      kind: 'table',
      offset: hasRing ? 1 : 0,
      fields: gridsIn(thing).map(({ field }) => field),
    };
  }
  return undefined;
}

interface Fit {
  read: Reader;
  score: number;
  inside: number;
  open: number;
  indexed: number;
  isInDoubt?: boolean;
}

function fitOf(read: Reader, samples: Value[], ground: Ground, bonus: number): Fit {
  const cells = samples.map(read);
  const found = cells.filter((cell) => cell !== undefined);
  const share = (test: (cell: Position) => boolean): number =>
    shareOf(cells, (cell) => cell && test(cell));
  const inside = share(
    ({ row, col }) =>
      (row >= -1 && col >= -1 && row <= ground.rows && col <= ground.cols) ||
      // A negative index may go a long way before it fails.
      ground.indexed.has(keyOf({ row, col })),
  );
  const open = share(ground.isOpen);
  const indexed = share((cell) => ground.indexed.has(keyOf(cell)));
  // The cells of a search touch each other, and are many. A cost beside a row does neither.
  const few = spread(found, 150);
  const touching = shareOf(spread(few, 40), (cell) =>
    few.some(
      (other) => areAdjacent(cell, other) && (cell.row === other.row || cell.col === other.col),
    ),
  );
  const distinct = new Set(found.map(keyOf)).size / Math.max(cells.length, 1);
  return {
    read,
    inside,
    open,
    indexed,
    score: inside + 2 * open + indexed + touching / 2 + distinct / 2 + bonus,
  };
}

/** With two copies of the maze, a variable may count its cells in either. */
function fitInEither(read: Reader, samples: Value[], ground: Ground, bonus: number): Fit {
  const fit = fitOf(read, samples, ground, bonus);
  if (!ground.shift) return fit;
  const shifted: Reader = (value) => {
    const cell = read(value);
    return cell && { row: cell.row + ground.shift, col: cell.col + ground.shift };
  };
  const other = fitOf(shifted, samples, ground, bonus);
  return other.open > fit.open ? other : { ...fit, isInDoubt: other.open === fit.open };
}

function bestFit(samples: Value[], ground: Ground, mayTurn: boolean): Fit | undefined {
  const fits = readersFor(samples[0]).flatMap((read, place) => {
    const turned: Reader = (value) => {
      const cell = read(value);
      return cell && swapped(cell);
    };
    const isFixed = namesItsAxes(samples[0]);
    const [usual, other] = ground.xFirst && !isFixed ? [turned, read] : [read, turned];
    const ways = isFixed || ground.isOrderGiven || !mayTurn ? [usual] : [usual, other];
    return ways.map((way) =>
      fitInEither(way, samples, ground, (way === usual ? 0.5 : 0) - place / 1000),
    );
  });
  const [best] = fits.sort((a, b) => b.score - a.score);
  return best?.isInDoubt ? undefined : best;
}

function cellsRole(
  name: string,
  things: Thing[],
  ground: Ground,
  holdings: Holdings,
): Role | undefined {
  const samples = samplesOf(holdings, name, things);
  const isFixed = things.every(({ kind, changes }) => kind !== 'record' && changes.length === 0);
  const readers = new Map<string, Reader>();
  for (const shape of new Set(samples.map(shapeOf))) {
    const alike = samples.filter((value) => shapeOf(value) === shape);
    const fit = bestFit(alike, ground, alike.length > 3);
    if (!fit || fit.inside < 0.7) continue;
    const cells = alike.flatMap((value) => fit.read(value) ?? []);
    const isTelling = ROUTE_NAMES.test(name) || WAITING_NAMES.test(name) || SEARCH_NAMES.test(name);
    if (areMoves(cells) && !isTelling && (isFixed || cells.length > 3)) continue;
    // Rows of numbers that never change are data, whatever they happen to fit.
    if (isFixed && !isTelling && !alike.every(plainCell) && shape !== 'route') continue;
    // Some searches add every neighbour, and test it only when it is taken.
    const isGathered = isTelling || (!isFixed && alike.every(plainCell));
    if (fit.open >= 0.75 || fit.indexed >= 0.8 || (isGathered && fit.open >= 0.4))
      readers.set(shape, fit.read);
  }
  if (readers.size === 0) return undefined;
  const leavesAtTheFront = ({ changes }: Thing): boolean =>
    changes.filter(({ place, removed }) => place === 0 && removed?.length).length > 1;
  const waits =
    !ROUTE_NAMES.test(name) &&
    (WAITING_NAMES.test(name) || spread(things, 5).some(leavesAtTheFront));
  return { kind: 'cells', read: (value) => readers.get(shapeOf(value))?.(value), waits };
}

function cellRole(name: string, things: Thing[], ground: Ground): Role | undefined {
  if (/^(self|this|other)$/.test(name)) return undefined;
  const samples = spread(things.filter(plainCell), 200);
  const fit =
    samples.length > 0 &&
    samples.length >= Math.min(things.length, 200) / 2 &&
    bestFit(samples, ground, false);
  if (!fit || fit.inside < 0.9) return undefined;
  const cells = samples.flatMap((value) => fit.read(value) ?? []);
  if (cells.length > 1 && areMoves(cells) && !CELL_NAMES.test(name)) return undefined;
  const isPlainly = CELL_NAMES.test(name) && !/dir|move|delta|size/i.test(name);
  return isPlainly || (cells.length > 4 && fit.open > 0.8)
    ? { kind: 'cell', read: fit.read }
    : undefined;
}

/** By name, each variable that has something to show on the maze. The recording must be at its end. */
export function rolesIn(bindings: Bindings, ground: Ground, holdings: Holdings): Map<string, Role> {
  const roles = new Map<string, Role>();
  for (const [name, bound] of bindings) {
    const things = thingsOf(bound);
    const containers = things.filter(({ kind }) => kind !== 'record');
    const role =
      tableRole(containers, ground) ??
      cellsRole(name, things, ground, holdings) ??
      cellRole(name, things, ground);
    if (role) roles.set(name, role);
  }
  return roles;
}
