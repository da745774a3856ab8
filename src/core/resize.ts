import { endsOf } from './edits';
import { Maze, type Position } from './maze';

function isWalledIn(maze: Maze): boolean {
  const open = (row: number, col: number): boolean => maze.isOpen(maze.cellAt(row, col));
  for (let row = 0; row < maze.rows; row++)
    if (open(row, 0) || open(row, maze.cols - 1)) return false;
  for (let col = 0; col < maze.cols; col++)
    if (open(0, col) || open(maze.rows - 1, col)) return false;
  return true;
}

/** The maze that each resized one was first made from. */
const wholes = new WeakMap<Maze, Maze>();

/** Sizes tried one after another all start from the same maze, so what one cuts off comes back. */
export function resized(maze: Maze, rows: number, cols: number): Maze {
  const whole = wholes.get(maze) ?? maze;
  const result = cutOrGrown(whole, rows, cols).withSymbols(whole.symbols);
  wholes.set(result, whole);
  return result;
}

/**
 * Grows or cuts the bottom and the right. New cells are open, an outer wall moves with the edge, an
 * end that is cut off moves in, and an exit in the bottom right corner stays in that corner.
 */
function cutOrGrown(maze: Maze, rows: number, cols: number): Maze {
  const rim = Math.min(rows, cols) > 2 && rows + cols > 6 && isWalledIn(maze) ? 1 : 0;
  const last = { row: rows - 1 - rim, col: cols - 1 - rim };
  const old = { row: maze.rows - 1 - rim, col: maze.cols - 1 - rim };
  const inside = ({ row, col }: Position): Position => ({
    row: Math.min(row, last.row),
    col: Math.min(col, last.col),
  });
  const ends = endsOf(maze);
  const entrance = inside(ends.entrance);
  const exit = inside(maze.exit === maze.cellAt(old.row, old.col) ? last : ends.exit);
  if (entrance.row === exit.row && entrance.col === exit.col) {
    if (last.col > rim) exit.col += exit.col > rim ? -1 : 1;
    else if (last.row > rim) exit.row += exit.row > rim ? -1 : 1;
  }
  return new Maze({ rows, cols }, { entrance, exit }, (row, col) => {
    if (row < rim || col < rim || row > last.row || col > last.col) return false;
    return row > old.row || col > old.col || maze.isOpen(maze.cellAt(row, col));
  });
}
