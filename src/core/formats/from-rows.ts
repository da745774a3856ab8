import { checkArgument, type Kind } from '../arguments';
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
 * is the top left cell and an unmarked exit the bottom right.
 */
export function mazeFromRows(rows: readonly (readonly number[])[]): Maze {
  checkArgument('rows', rows, ROWS);
  return checkedMaze(rows, MAX_SIDE);
}

export function checkedMaze(rows: Rows, maxSide: number): Maze {
  const size = { rows: rows.length, cols: usualLength(rows) };
  if (size.cols === 0) throw new MazeError('empty');
  if (size.rows > maxSide || size.cols > maxSide)
    throw new MazeError('tooLarge', { limit: maxSide });

  const open = new Uint8Array((size.rows + 2) * (size.cols + 2));
  const marked = copyCells(rows, size.cols, open);
  const end = (mark: number, corner: Position): Position => {
    const position = marked.get(mark) ?? corner;
    const found = rows[position.row][position.col] as number;
    if (found === WALL) throw new MazeError('unmarked', { mark, ...corner });
    // Only in a maze of one cell are the two ends meant to be the same.
    if (found === mark || found === OPEN || size.rows * size.cols === 1) return position;
    throw new MazeError('cornerTaken', { mark, found, ...corner });
  };
  const entrance = end(ENTRANCE, { row: 0, col: 0 });
  const exit = end(EXIT, { row: size.rows - 1, col: size.cols - 1 });
  return new Maze(size, { entrance, exit }, open);
}

/** The commonest row length, so that a slip in the first row is blamed on the first row. */
function usualLength(rows: Rows): number {
  if (rows.every(({ length }) => length === rows[0].length)) return rows[0]?.length ?? 0;
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

/** Checks and copies every number in one pass, and finds the 8 and the 888. */
function copyCells(rows: Rows, cols: number, open: Uint8Array): Map<unknown, Position> {
  const marked = new Map<unknown, Position>();
  rows.forEach((values, row) => {
    const first = (row + 1) * (cols + 2) + 1;
    for (
      let col = copyPlain(values, 0, open, first);
      col < values.length;
      col = copyPlain(values, col + 1, open, first)
    ) {
      const value = values[col];
      const where = { row, col, found: String(value).slice(0, 12) };
      if (value !== ENTRANCE && value !== EXIT) throw new MazeError('symbol', where);
      if (marked.has(value)) throw new MazeError('twice', where);
      marked.set(value, { row, col });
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
