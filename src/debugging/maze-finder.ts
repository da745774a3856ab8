/** Which of a program's variables is its maze. */
import type { Position } from '../core/maze';
import { AMBIGUOUS, FLOORS, isAmong, WALLS } from '../core/reading/conventions';
import { areMoves, plainCell, swapped } from './cells';
import {
  gridsIn,
  isIndex,
  WALL_NAMES,
  MOST_CELLS,
  roomIn,
  rowsOf,
  symbolOf,
  widthOf,
  type Grid,
  type Rows,
} from './grids';
import { keyOf, Marking, shareOf, shareOfSteps } from './marking';
import type { ProgramRecording } from './recording';
import { isKind, Thing, type Value } from './things';
import { everHeld, spread, type Bindings } from './variables';

const MAZE_NAMES =
  /maze|grid|board|map|lab[iy]r|matrix|^mat$|field|world|terrain|room|cells|mi_?gong|^mg$|di_?tu|迷宫|地图/i;
const OTHER_NAMES =
  /visit|seen|^vis|dist|parent|prev|^pre$|path|route|way|dir|move|delta|sol|memo|^dp$|queue|stack|mark|step|book|^ans|^res|copy|show|display|^out|^return$/i;
const MOST_SYMBOLS = 30;

/** A variable that could be the maze. */
export interface Candidate {
  name: string;
  /** The field to read, if its cells are objects. */
  field?: string;
  /** The one of the variable's values that the program worked with most. */
  thing: Thing;
  /** Whether it is a set of walls or a map from cells, which has no rows of its own. */
  isKeyed: boolean;
  score: number;
}

export const titleOf = ({ name, field }: Pick<Candidate, 'name' | 'field'>): string =>
  field ? `${name}.${field}` : name;

/** The rows as they would be with no marks. */
export function unmarked(rows: Rows, originals: Map<number, Value | undefined>): Rows {
  if (originals.size === 0) return rows;
  return rows.map((cells, row) =>
    cells.map((cell, col) =>
      originals.has(keyOf({ row, col })) ? originals.get(keyOf({ row, col })) : cell,
    ),
  );
}

/** A map from cells, or a collection of walls, as rows of at least this size. */
export function keyedRows(thing: Thing, least: Position, xFirst: boolean): Rows | undefined {
  const isMap = thing.kind === 'map';
  const entries = thing.entries().flatMap(([key, item]) => {
    const cell = plainCell(isMap ? key : item);
    return cell && cell.row >= 0 && cell.col >= 0 ? [{ cell, item }] : [];
  });
  const last = entries.reduce(
    (far, { cell }) => ({ row: Math.max(far.row, cell.row), col: Math.max(far.col, cell.col) }),
    least,
  );
  if ((last.row + 1) * (last.col + 1) > MOST_CELLS) return undefined;
  const turn = (cell: Position): Position => (xFirst ? swapped(cell) : cell);
  const rows: Rows = Array.from({ length: turn(last).row + 1 }, () =>
    Array(turn(last).col + 1).fill(isMap ? '#' : '.'),
  );
  for (const { cell, item } of entries) rows[turn(cell).row][turn(cell).col] = isMap ? item : '#';
  return rows;
}

/** A map that is filled in reading order shows which of a key's numbers is the column. */
export function runsAcrossFirst({ keys }: Thing): boolean {
  const cells = keys.slice(0, 50).flatMap((key) => plainCell(key) ?? []);
  return shareOfSteps(cells, (from, to) => from.col === to.col) > 0.5;
}

function scoreOfName(name: string): number {
  return OTHER_NAMES.test(name) ? -4 : MAZE_NAMES.test(name) ? 3 : 0;
}

/** How like a maze a grid is, or nothing if it is surely something else. */
function scoreOfGrid(recording: ProgramRecording, grid: Grid, name: string): number | undefined {
  const { thing, field } = grid;
  const rows = unmarked(
    rowsOf(grid) ?? [],
    new Marking(recording, grid, 'maze').originalsAt(Infinity),
  );
  const width = widthOf(rows);
  const cells = rows.flat().filter((cell) => cell !== undefined);
  const symbols = [...new Set(cells.map(symbolOf))];
  const reads = thing.indexings.filter(({ writes }) => !writes).length;
  const isNamed = scoreOfName(name) > 0;
  if (cells.length < 2 || symbols.length > MOST_SYMBOLS || symbols.includes('?')) return undefined;
  const { top = 0, left = 0 } = thing.used ?? {};
  if (cells.length < 0.7 * (rows.length - top) * (width - left)) return undefined;
  // A stack or a queue of entries loses rows, and a route's rows are pairs.
  if (!isNamed && thing.changes.some(({ removed }) => removed?.length)) return undefined;
  const [long, wide] = roomIn(thing) ?? [0, Infinity];
  if (!isNamed && wide <= 4 && long >= 10 * wide) return undefined;
  const pairs = thing.items.flatMap((row) => plainCell(row) ?? []);
  const isOfPairs = pairs.length === rows.length;
  if (isOfPairs && !reads && (!isNamed || (thing.items[0] as Thing).type === 'tuple'))
    return undefined;
  if (isOfPairs && !isNamed && (areMoves(pairs) || symbols.length > 2)) return undefined;
  const isUsual = (symbol: string): boolean => isAmong([...WALLS, ...FLOORS, ...AMBIGUOUS], symbol);
  const usual = shareOf(
    cells,
    (cell) => isUsual(symbolOf(cell)) && !/^[a-z]$/.test(symbolOf(cell)),
  );
  const isSearched =
    new Set(thing.indexings.map(({ col }) => col)).size > 2 ||
    (reads > 0 && (isNamed || usual > 0.6));
  if (!reads && !isNamed && rows.some(({ length }) => 2 * length < width)) return undefined;
  if (
    !isSearched &&
    !(usual > 0.6 && rows.length > 1) &&
    !(isNamed && (cells.length > 3 || usual === 1))
  )
    return undefined;

  // A table starts blank, but for its start.
  const commonest = Math.max(
    ...symbols.map((symbol) => cells.filter((cell) => symbolOf(cell) === symbol).length),
  );
  const isPlain = symbols.length === 1 || (cells.length > 9 && commonest >= cells.length - 1);
  const fieldScore = field
    ? WALL_NAMES.test(field) || /type|kind|val|char|open|walk|pass/i.test(field)
      ? 2
      : -6
    : 0;
  return (
    scoreOfName(name) +
    fieldScore +
    (isPlain ? -4 : 0) +
    2 * usual +
    (reads > 0 ? 3 : 0) +
    Math.log10(1 + reads) / 2
  );
}

function scoreOfKeyed(thing: Thing, name: string): number | undefined {
  const keys = everHeld(thing, 200);
  if (keys.length === 0 || !keys.every(plainCell) || OTHER_NAMES.test(name)) return undefined;
  if (thing.kind !== 'map') return WALL_NAMES.test(name) ? 2 : undefined;
  const symbols = new Set(thing.items.map(symbolOf));
  const isGrid = keys.length >= 4 && symbols.size <= 8 && !symbols.has('?');
  return isGrid && (MAZE_NAMES.test(name) || symbols.has('#')) ? 6 : undefined;
}

/** The variables that could be the maze, the likeliest first. The recording must be at its end. */
export function mazeCandidates(recording: ProgramRecording, bindings: Bindings): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [name, bound] of bindings) {
    const things = [...new Set(bound.map(({ thing }) => thing))];
    const thing = spread(things, 50).reduce((best, next) =>
      next.indexings.length >= best.indexings.length ? next : best,
    );
    if (isKind(thing, 'record')) continue;
    const keyed = scoreOfKeyed(thing, name);
    if (keyed !== undefined) candidates.push({ name, thing, isKeyed: true, score: keyed });
    for (const grid of keyed === undefined ? gridsIn(thing) : []) {
      if (isIndex(grid.field)) continue;
      const score = scoreOfGrid(recording, grid, name);
      // A parameter that is given several mazes in turn follows them all.
      const searched = things.filter(({ indexings }) => indexings.length > 0).length;
      if (score !== undefined)
        candidates.push({
          name,
          ...grid,
          isKeyed: false,
          score: score + (searched > 1 && scoreOfName(name) >= 0 ? 1 : 0),
        });
    }
  }
  return candidates.sort((a, b) => b.score - a.score);
}

/** Below this, a variable is drawn only if the reader chooses it. */
export const LEAST_SCORE = 0;
