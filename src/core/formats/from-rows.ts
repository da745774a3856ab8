import { checkArgument, checkOptions, type Kind } from '../arguments';
import { Maze, type Position } from '../maze';
import { MazeError } from '../maze-error';
import { ENTRANCE, EXIT, MAX_SIDE, OPEN, WALL } from './rows';

type Rows = readonly (readonly unknown[])[];

const ROWS: Kind = [
  'an array of rows, each an array of numbers (for text, use readMaze)',
  (rows) =>
    Array.isArray(rows) && [...rows].every((row) => Array.isArray(row) || ArrayBuffer.isView(row)),
];

/**
 * Builds a maze from rows of 0 (wall), 1 (open), 8 (entrance) and 888 (exit). An unmarked entrance
 * is the top left cell and an unmarked exit the bottom right. `costs[row][col]`, from 1 to 9, is paid
 * on entering a cell.
 */
export function mazeFromRows(
  rows: readonly (readonly number[])[],
  options: { costs?: readonly (readonly number[])[] } = {},
): Maze {
  checkArgument('rows', rows, ROWS);
  checkOptions(options, { costs: ROWS });
  return checkedMaze(rows, MAX_SIDE, options.costs);
}

export function checkedMaze(rows: Rows, maxSide: number, costs?: Rows): Maze {
  const size = { rows: rows.length, cols: usualLength(rows) };
  if (size.cols === 0) throw new MazeError('empty');
  if (size.rows > maxSide || size.cols > maxSide)
    throw new MazeError('tooLarge', { limit: maxSide });

  const open = new Uint8Array((size.rows + 2) * (size.cols + 2));
  const marked = copyCells(rows, size.cols, open);
  const end = (mark: number, corner: Position): Position[] => {
    if (marked[mark].length > 0) return marked[mark];
    const found = rows[corner.row][corner.col] as number;
    if (found === WALL) throw new MazeError('unmarked', { mark, ...corner });
    // Only in a maze of one cell are the two ends meant to be the same.
    if (found === OPEN || size.rows * size.cols === 1) return [corner];
    throw new MazeError('cornerTaken', { mark, found, ...corner });
  };
  const entrance = end(ENTRANCE, { row: 0, col: 0 });
  const exit = end(EXIT, { row: size.rows - 1, col: size.cols - 1 });
  return new Maze(size, { entrance, exit }, open, costs && checkedCosts(costs, rows));
}

/** The costs by cell, or nothing if they are all 1. A wall may be given 0, which counts as 1. */
function checkedCosts(costs: Rows, rows: Rows): Uint8Array | undefined {
  const cols = rows[0].length;
  if (costs.length !== rows.length || costs.some(({ length }) => length !== cols))
    throw new MazeError('costsSize', { rows: rows.length, cols });
  const byCell = new Uint8Array((rows.length + 2) * (cols + 2)).fill(1);
  costs.forEach((values, row) => {
    for (let col = 0; col < cols; col++) {
      const cost = values[col] as number;
      if (cost === 0 && rows[row][col] === WALL) continue;
      if (!Number.isInteger(cost) || cost < 1 || cost > 9)
        throw new MazeError('cost', { row, col, found: String(cost).slice(0, 12) });
      byCell[(row + 1) * (cols + 2) + col + 1] = cost;
    }
  });
  return byCell.some((cost) => cost > 1) ? byCell : undefined;
}

/** The commonest row length, so that a slip in the first row is blamed on the first row. */
function usualLength(rows: Rows): number {
  if (rows.every(({ length }) => length === rows[0].length)) return rows[0]?.length ?? 0;
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

/** Checks and copies every number in one pass, and finds each 8 and 888. */
function copyCells(rows: Rows, cols: number, open: Uint8Array): Record<number, Position[]> {
  const marked: Record<number, Position[]> = { [ENTRANCE]: [], [EXIT]: [] };
  rows.forEach((values, row) => {
    const first = (row + 1) * (cols + 2) + 1;
    for (
      let col = copyPlain(values, 0, open, first);
      col < values.length;
      col = copyPlain(values, col + 1, open, first)
    ) {
      const value = values[col];
      if (value !== ENTRANCE && value !== EXIT)
        throw new MazeError('symbol', { row, col, found: String(value).slice(0, 12) });
      marked[value].push({ row, col });
    }
    if (values.length !== cols) {
      const col = Math.min(values.length, cols);
      throw new MazeError('ragged', { row, col, found: values.length, expected: cols });
    }
  });
  return marked;
}

/** Copies 0s and 1s from a column on, and gives the column at which they end. */
function copyPlain(
  values: readonly unknown[],
  from: number,
  open: Uint8Array,
  first: number,
): number {
  let col = from;
  for (; col < values.length; col++) {
    const value = values[col] as number;
    // One test for both values: a branch between them would be mispredicted all over a maze.
    if ((value & 1) !== value) break;
    open[first + col] = value;
  }
  return col;
}
