/** Other mazes of a program's size, with its ends and its outer wall. */
import { COMPASS } from '../core/directions';
import { seeded, type Random } from '../core/generators/random';
import { Maze, type Cell, type Position } from '../core/maze';
import type { Written } from './locating';
import type { Ends } from './plan';

export function ownMaze({ rows, wall }: Written, ends: Ends): Maze {
  return new Maze(
    { rows: rows.length, cols: rows[0].length },
    ends,
    (row, col) => rows[row][col].text !== wall,
  );
}

export function isOnEdge({ rows, cols }: Maze, { row, col }: Position): boolean {
  return row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
}

/** The cells that may be changed. A border that is wall but for a few gaps stays, since the program may rely on it. */
export function freeCells(own: Maze, kept: Position[]): Cell[] {
  const cells = own
    .mapCells((cell, row, col) => ({ cell, isEdge: isOnEdge(own, { row, col }) }))
    .flat();
  const border = cells.filter(({ isEdge }) => isEdge);
  const isSolid =
    border.filter(({ cell }) => own.isOpen(cell)).length <= Math.max(2, border.length / 8);
  const fixed = new Set(kept.map(({ row, col }) => own.cellAt(row, col)));
  return cells
    .filter(({ cell, isEdge }) => !fixed.has(cell) && !(isSolid && isEdge))
    .map(({ cell }) => cell);
}

/** Passages one cell wide, which wind in every direction, and a few more openings that make loops. */
function winding(own: Maze, free: Cell[], random: Random): Maze {
  const closed = own.withOpen(free, false);
  const [left, dug] = [new Set(free), new Set([own.entrance])];
  const sides = (cell: Cell): Cell[] => own.around(cell, COMPASS);
  const canDig = (cell: Cell): boolean =>
    !dug.has(cell) &&
    (closed.isOpen(cell) ||
      (left.has(cell) && sides(cell).filter((next) => dug.has(next)).length === 1));
  for (const stack = [own.entrance]; stack.length > 0;) {
    const choices = sides(stack[stack.length - 1]).filter(canDig);
    if (choices.length === 0) stack.pop();
    else {
      stack.push(choices[random(choices.length)]);
      dug.add(stack[stack.length - 1]);
    }
  }
  const beside = dug.has(own.exit) ? [] : sides(own.exit).filter((cell) => left.has(cell));
  const more = Array.from({ length: random(5) }, () => free[random(free.length)]);
  return closed.withOpen([...dug, ...more, ...beside.slice(0, 1)], true);
}

/** Seeded, and without end. Some have no route. */
export function* mazesLike(own: Maze, free: Cell[], seed: number): Generator<Maze> {
  const random = seeded(seed);
  while (free.length > 0) {
    yield winding(own, free, random);
    const share = 22 + random(20);
    yield own.withOpen(free, true).withOpen(
      free.filter(() => random(100) < share),
      false,
    );
  }
}
