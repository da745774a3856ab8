/** One variable as it is drawn over the maze. */
import type { Position } from '../core/maze';
import { plainCell, swapped } from './cells';
import { symbolOf, type Rows } from './grids';
import type { Held } from './holdings';
import { areAdjacent, keyOf, shareOfSteps } from './marking';
import { ROUTE_NAMES, type Role } from './roles';
import { isKind, type Thing, type Value } from './things';

export interface Spot extends Position {
  label?: string;
  /** The cell that its arrow points at. */
  target?: Position;
}

export interface Layer {
  /** Every variable that holds it. The first is what it is called. */
  names: string[];
  shape: 'fill' | 'waiting' | 'line' | 'arrows' | 'spot';
  cells: Spot[];
}

export type Drawn = Omit<Layer, 'names'>;

/** What a table holds where it has nothing to say. */
const BLANKS = ['false', 'null', 'inf', '', ' '];

function labelOf(value?: Value): string | undefined {
  const symbol = symbolOf(value);
  return typeof value === 'boolean' || [...BLANKS, '?'].includes(symbol)
    ? undefined
    : symbol.slice(0, 4);
}

function withArrows(cells: Spot[]): Drawn {
  return { shape: cells.some(({ target }) => target) ? 'arrows' : 'fill', cells };
}

/** A value of a table or a map that is itself a cell, in whichever order puts it next to its own. */
function targetOf(
  cell: Position,
  value: Value | undefined,
  read: (value?: Value) => Position | undefined,
): Position | undefined {
  const inner = isKind(value, 'list') ? value.items : [];
  // A list of neighbours, or a whole route, points nowhere.
  if (
    isKind(value, 'list') &&
    plainCell(inner[0]) &&
    (value.type !== 'tuple' || plainCell(inner[1]))
  )
    return undefined;
  const found = read(value) ?? plainCell(value) ?? plainCell(inner[0]);
  if (!found) return undefined;
  return [found, swapped(found)].find((target) => areAdjacent(cell, target)) ?? read(value);
}

/** The cells of a grid that its search has changed. `isNew` says which. */
export function markedCells(
  rows: Rows,
  offset: number,
  isNew: (value: Value | undefined, cell: Position) => boolean,
): Drawn {
  const cells: Spot[] = [];
  rows.forEach((values, row) =>
    values.forEach((value, col) => {
      if (!isNew(value, { row, col })) return;
      const target = targetOf({ row, col }, value, () => undefined);
      // In C such a table has a pair in every cell, and (-1, -1) is its blank.
      if (!target && isKind(value, 'record', 'list') && (plainCell(value)?.row ?? 0) < 0) return;
      cells.push({
        row: row - offset,
        col: col - offset,
        label: labelOf(value),
        target: target && { row: target.row - offset, col: target.col - offset },
      });
    }),
  );
  return withArrows(cells);
}

/** Which cells of a table that was never written on say something: those unlike the maze, or not blank. */
export function standsOut(
  rows: Rows,
  maze: Rows,
): (value: Value | undefined, cell: Position) => boolean {
  const symbols = rows.flat().map(symbolOf);
  const isAsInMaze = (value: Value | undefined, { row, col }: Position): boolean =>
    symbolOf(value) === symbolOf(maze[row]?.[col]);
  const alike = rows.flatMap((values, row) =>
    values.filter((value, col) => isAsInMaze(value, { row, col })),
  ).length;
  if (alike > 0.5 * symbols.length && new Set(symbols).size > 1)
    return (value, cell) => !isAsInMaze(value, cell);
  return () => false;
}

export function isBlank(value?: Value): boolean {
  return (
    BLANKS.includes(symbolOf(value)) ||
    (isKind(value, 'list', 'set') && value.entries().length === 0)
  );
}

export function heldCells(
  name: string,
  thing: Thing,
  { read, ...role }: Role & { kind: 'cells' },
  held: Held,
): Drawn {
  const waits = role.waits || held.waits;
  if (thing.kind === 'map') {
    // A map may start with every cell in it, each with a blank.
    const isFull = thing.entries().filter(([, item]) => isBlank(item)).length > 2;
    const cells = thing.entries().flatMap(([key, item]) => {
      const cell = read(key);
      if (!cell || (isFull && isBlank(item))) return [];
      return {
        row: cell.row,
        col: cell.col,
        label: labelOf(item),
        target: targetOf(cell, item, read),
      };
    });
    return withArrows(cells);
  }
  const cells = held.items.flatMap((item) => read(item) ?? []);
  if (thing.kind === 'set' || waits) return { shape: waits ? 'waiting' : 'fill', cells };
  const joined = shareOfSteps(cells, areAdjacent);
  const isLine = ROUTE_NAMES.test(name)
    ? isOneRoute(held) && cells.length > 1
    : joined === 1 && new Set(cells.map(keyOf)).size > 1;
  return { shape: isLine ? 'line' : 'fill', cells };
}

/** A list of whole routes is not one itself. */
function isOneRoute({ items: [first] }: Held): boolean {
  return !isKind(first, 'list') || !plainCell(first.items[0]) || first.type === 'tuple';
}
