import type { Position } from '../core/maze';
import { plainCell } from './cells';
import { firstFrom, isKind, isUnset, Thing, type Box, type Change, type Value } from './things';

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

/** An item of a list, which in an array of a fixed length may be one that the last stands for. */
function itemAt({ items, capacity = 0 }: Thing, place: number): Value | undefined {
  return items[place < capacity ? Math.min(place, items.length - 1) : place];
}

/** A part of an array of rows. Cells outside it, cells with no value yet and the ends of C strings are left undefined. */
export function cellsWithin(thing: Thing, { top, left, bottom, right }: Box): Rows {
  const rows = Array.from({ length: bottom }, (_, row) => {
    const cells = itemAt(thing, row);
    return Array.from({ length: right }, (_, col) => {
      const cell =
        typeof cells === 'string'
          ? cells[col]
          : isKind(cells, 'list')
            ? itemAt(cells, col)
            : undefined;
      return row < top || col < left || cell === '\n' || isUnset(cell) ? undefined : cell;
    });
  });
  const isText = rows.some((cells) => cells.filter((cell) => typeof cell === 'string').length > 1);
  return isText ? rows.map((cells) => cells.map((cell) => (cell === 0 ? undefined : cell))) : rows;
}

/** Its cells as they now are, if it is a list of rows. Rows may differ in length. */
export function rowsOf({ thing, field }: Grid): Rows | undefined {
  if (thing.kind !== 'list' || (thing.capacity !== undefined && !thing.used)) return undefined;
  const rows: Rows = [];
  for (const row of thing.used ? cellsWithin(thing, thing.used) : thing.items.map(cellsIn)) {
    if (!row) return undefined;
    rows.push(
      field ? row.map((cell) => (cell instanceof Thing ? cell.field(field) : undefined)) : row,
    );
  }
  while (rows.length > 0 && rows[rows.length - 1].length === 0) rows.pop();
  return rows.length > 0 && rows.length * widthOf(rows) <= MOST_CELLS ? rows : undefined;
}

/** The rows and columns that an array of a fixed size has room for. */
export function roomIn({ capacity, items, used }: Thing): [rows: number, cols: number] | undefined {
  const row = items.find((item) => isKind(item, 'list')) as Thing | undefined;
  return capacity && used ? [Math.max(capacity, items.length), row?.room ?? used.right] : undefined;
}

export function widthOf(rows: Rows): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0);
}

/** The ways to read a list of rows: as it is, or by each field of its cells. */
export function gridsIn(thing: Thing): Grid[] {
  const rows = rowsOf({ thing });
  if (!rows) return [];
  const cells = rows.flat().filter((cell) => cell !== undefined);
  const [first] = cells;
  // In C, the cell that each was reached from is written into a pair that is already there.
  const isOfPairs = cells.every(
    (cell) =>
      cell instanceof Thing &&
      (cell.kind === 'record' || cell.type === 'tuple') &&
      cell.items.length === 2,
  );
  if (isOfPairs && plainCell(cells.find(plainCell))) return [{ thing }];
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
