/** The ways in which a value can stand for a cell. */
import type { Position } from '../core/maze';
import { isKind, Thing, type Value } from './things';

/** Gives a value's two numbers, in the order in which it has them. */
export type Reader = (value: Value | undefined) => Position | undefined;

/** Pairs of fields, the row's first. Which of x and y is the row is settled by evidence. */
const AXES = [
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['i', 'j'],
  ['hang', 'lie'],
  ['x', 'y'],
  ['real', 'imag'],
];
const HOLDS_A_CELL = /^_?(pos|position|state|cell|coords?|loc|location|point|pt|p|node|place)$/i;

function pair(row?: Value, col?: Value): Position | undefined {
  return typeof row === 'number' && typeof col === 'number' ? { row, col } : undefined;
}

function fieldLike(record: Thing, name: string): Value | undefined {
  return record.items[
    record.keys.findIndex((key) => String(key).replace(/^_/, '').toLowerCase() === name)
  ];
}

/** A pair of whole numbers, or an object whose fields name a cell. */
export const plainCell: Reader = (value) => {
  if (isKind(value, 'list'))
    return value.items.length === 2 ? pair(value.items[0], value.items[1]) : undefined;
  if (!isKind(value, 'record', 'map') || value.items.length > 12) return undefined;
  for (const [row, col] of AXES) {
    const cell = pair(fieldLike(value, row), fieldLike(value, col));
    if (cell) return cell;
  }
  const inner = value.items[value.keys.findIndex((key) => HOLDS_A_CELL.test(String(key)))];
  // One level down only, since a node may lead to itself.
  return isKind(inner, 'list') ||
    (isKind(inner, 'record') && !inner.keys.some((key) => HOLDS_A_CELL.test(String(key))))
    ? plainCell(inner)
    : undefined;
};

/** Whether a cell's order is stated by the names of its fields, and so is never to be swapped. */
export function namesItsAxes(value: Value | undefined): boolean {
  return (
    isKind(value, 'record', 'map') &&
    ['row', 'r'].some((name) => fieldLike(value, name) !== undefined)
  );
}

/** The last cell of a list of cells, as when a queue holds whole routes. */
export const routeEnd: Reader = (value) =>
  isKind(value, 'list') && plainCell(value.items[0]) ? plainCell(value.items.at(-1)) : undefined;

/** A cell written as text, such as "3,2" or "(3, 2)". */
export const writtenCell: Reader = (value) => {
  const [, row, col] =
    (typeof value === 'string' && /^\(?(-?\d+)[,_ ] ?(-?\d+)\)?$/.exec(value)) || [];
  return row ? { row: +row, col: +col } : undefined;
};

/** Values with one shape are read in one way. */
export function shapeOf(value: Value | undefined): string {
  if (!isKind(value, 'list')) return isKind(value, 'record', 'map') ? 'object' : typeof value;
  if (routeEnd(value) && (value.type !== 'tuple' || value.items.length !== 2)) return 'route';
  return `list of ${value.items.length}`;
}

/** Every way to find a cell in values of one shape, the likeliest first. */
export function readersFor(example: Value): Reader[] {
  const shape = shapeOf(example);
  if (shape === 'string') return [writtenCell];
  if (shape === 'route') return [routeEnd];
  if (!isKind(example, 'list') && plainCell(example)) return [plainCell];
  if (!isKind(example, 'list', 'record', 'map') || example.items.length > 8) return [];
  const itemsOf = (value?: Value): Thing['items'] => (value instanceof Thing ? value.items : []);
  const places = [...example.items.keys()];
  return [
    ...places.map(
      (at): Reader =>
        (value) =>
          plainCell(itemsOf(value)[at]),
    ),
    ...places.slice(1).map(
      (at): Reader =>
        (value) =>
          pair(itemsOf(value)[at - 1], itemsOf(value)[at]),
    ),
    ...places.map(
      (at): Reader =>
        (value) =>
          routeEnd(itemsOf(value)[at]),
    ),
  ];
}

export function swapped({ row, col }: Position): Position {
  return { row: col, col: row };
}

/** Whether these are the moves that a search can make, and not cells. */
export function areMoves(cells: Position[]): boolean {
  const isSmall = cells.every(({ row, col }) => Math.abs(row) <= 2 && Math.abs(col) <= 2);
  const backward = cells.filter(({ row, col }) => row < 0 || col < 0).length;
  const isUnit = ({ row, col }: Position): boolean => row <= 1 && col <= 1 && row + col > 0;
  return (
    isSmall &&
    (4 * backward >= cells.length || (cells.length > 1 && cells.length <= 3 && cells.every(isUnit)))
  );
}
