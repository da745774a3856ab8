import { MazeError } from '../maze-error';
import { solve } from '../solve';
import { borderOf, mazeOf } from './ends';
import type { Legend } from './conventions';
import type { Sheet } from './sheet';

const SMALL = 50;

/** How well a reading fits what mazes are like. */
export function evidenceFor(sheet: Sheet, legend: Legend): { score: number; connects: boolean } {
  let reading;
  try {
    reading = mazeOf(sheet, legend, []);
  } catch (error) {
    if (error instanceof MazeError) return { score: -Infinity, connects: false };
    throw error;
  }
  const { maze, basis } = reading;
  const connects = solve(maze, 'breadth-first').outcome === 'found';
  const inCorners =
    maze.entrance === maze.cellAt(0, 0) && maze.exit === maze.cellAt(maze.rows - 1, maze.cols - 1);

  let score = connects ? 2 : 0;
  // A small open field has a nearly empty border too, so there a wall needs a route to back it up.
  if (isWalledIn(sheet, (symbol) => legend[symbol] === 'wall'))
    score += connects || sheet.cells.length > SMALL ? 3 : 2;
  // Round the outside of a walled maze, the corners are joined too.
  else if (
    basis === 'corners' &&
    inCorners &&
    !isWalledIn(sheet, (symbol) => legend[symbol] === 'open')
  )
    score += 3;
  if (basis === 'numbers') score += 3;
  return { score, connects };
}

/** Whether these symbols make an outer wall, bar a few gaps, round something that is mostly not. */
function isWalledIn(sheet: Sheet, isWall: (symbol: number) => boolean): boolean {
  const border = borderOf(sheet);
  const built = border.filter((index) => isWall(sheet.cells[index])).length;
  const inside = sheet.cells.length - border.length;
  const wallsInside = sheet.counts.reduce(
    (sum, count, symbol) => sum + (isWall(symbol) ? count : 0),
    -built,
  );
  return (
    inside >= 6 && border.length - built <= 2 + border.length / 40 && wallsInside < 0.62 * inside
  );
}
