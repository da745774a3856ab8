import type { Position } from '../core/maze';
import { firstFrom, isKind, Thing, type Change, type Value } from './things';

/** More than this many cells could not be seen. */
export const MOST_CELLS = 250_000;

const MOST_PLANES = 4;

export const WALL_NAMES = /wall|obstacle|block|barrier|障碍|墙/i;

export const isIndex = (field: string = ''): boolean => /^\d+$/.test(field);

/** A list of rows. If its cells are objects, `field` is the one of theirs to read. */
export interface Grid {
  thing: Thing;
  field?: string;
}

export type Rows = (Value | undefined)[][];

/** A value as the maze reader would meet it in a text. An enum's member goes by its own name. */
export function symbolOf(value?: Value): string {
  if (!(value instanceof Thing)) return value === undefined ? ' ' : String(value);
  return value.kind === 'word'
    ? value.type.replace(/^[A-Za-z_]\w*\./, '').replace(/\.0$/, '')
    : '?';
}

function cellsIn(row: Value | undefined): Rows[0] | undefined {
  if (typeof row === 'string') return [...row.replace(/[\r\n]+$/, '')];
  return isKind(row, 'list') ? row.items : undefined;
}

/** Its cells as they now are, if it is a list of rows. Rows may differ in length. */
export function rowsOf({ thing, field }: Grid): Rows | undefined {
  if (thing.kind !== 'list') return undefined;
  const rows: Rows = [];
  for (const item of thing.items) {
    const row = cellsIn(item);
    if (!row) return undefined;
    rows.push(
      field ? row.map((cell) => (cell instanceof Thing ? cell.field(field) : undefined)) : row,
    );
  }
  while (rows.length > 0 && rows[rows.length - 1].length === 0) rows.pop();
  return rows.length > 0 && rows.length * widthOf(rows) <= MOST_CELLS ? rows : undefined;
}

export function widthOf(rows: Rows): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0);
}

/** The ways to read a list of rows: as it is, or by each field of its cells. */
export function gridsIn(thing: Thing): Grid[] {
  const rows = rowsOf({ thing });
  if (!rows) return [];
  const cells = rows.flat();
  const [first] = cells;
  // A third index, as in `visited[row][col][keys]`, makes a grid for each of its values.
  const isDeep =
    cells.every((cell) => isKind(cell, 'list')) &&
    cells.some((cell) => (cell as Thing).changes.length > 0);
  if (isDeep)
    return [...(first as Thing).items.keys()]
      .slice(0, MOST_PLANES)
      .map((index) => ({ thing, field: String(index) }));
  const isOfObjects = isKind(first, 'record') && cells.every((cell) => isKind(cell, 'record'));
  return isOfObjects ? first.keys.map((key) => ({ thing, field: String(key) })) : [{ thing }];
}

export interface Write extends Position {
  /** The step at which it is first seen. The line of the step before made it. */
  step: number;
  old?: Value;
  item?: Value;
}

/** Each time that one cell of the present rows was given another value, up to a step. */
export function writesTo({ thing, field }: Grid, until: number = Infinity): Write[] {
  const writes: Write[] = [];
  const earlier = ({ changes }: Thing): Change[] => changes.slice(0, firstFrom(changes, until + 1));
  thing.items.forEach((cells, row) => {
    if (!isKind(cells, 'list')) return;
    if (!field) {
      for (const { step, place: col, old, item, added } of earlier(cells))
        if (!added) writes.push({ step, row, col, old, item });
      return;
    }
    cells.items.forEach((cell, col) => {
      for (const { step, key, place, old, item } of cell instanceof Thing ? earlier(cell) : [])
        if (String(key ?? place) === field && old !== undefined)
          writes.push({ step, row, col, old, item });
    });
  });
  // A row that is a string is written on by replacing it with one that differs in one letter.
  for (const { step, place: row, old, item } of earlier(thing)) {
    if (typeof old !== 'string' || typeof item !== 'string') continue;
    const [before, after] = [[...old], [...item]];
    const cols = [...after.keys()].filter((col) => after[col] !== before[col]);
    if (cols.length === 1)
      writes.push({ step, row, col: cols[0], old: before[cols[0]], item: after[cols[0]] });
  }
  return writes.sort((a, b) => a.step - b.step);
}
