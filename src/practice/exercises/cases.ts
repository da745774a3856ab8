import { withCells, withoutExit } from '../../core/edits';
import { seeded } from '../../core/generators/random';
import { Maze, type Position } from '../../core/maze';
import { runMethod } from '../../core/method';
import { SOLVERS } from '../../core/solvers';

const LARGEST_TRIED_IN_FULL = 4;
const LARGER_MAZES = 120;
const MOST_WALKS = 3000;

function mazeOf(
  rows: number,
  cols: number,
  entrance: number,
  exit: number,
  isOpen: (index: number) => boolean,
): Maze {
  const at = (index: number): Position => ({ row: Math.floor(index / cols), col: index % cols });
  return new Maze({ rows, cols }, { entrance: at(entrance), exit: at(exit) }, (row, col) =>
    isOpen(row * cols + col),
  );
}

/** Every maze with this many cells. */
function* everyMaze(cells: number): Generator<Maze> {
  const indices = [...Array(cells).keys()];
  for (let walls = 0; walls < 2 ** cells; walls++) {
    const isOpen = (index: number): boolean => (walls & (1 << index)) === 0;
    const open = indices.filter(isOpen);
    for (const cols of indices.map((index) => cells - index).filter((cols) => cells % cols === 0)) {
      for (const entrance of open) {
        for (const exit of open)
          if (exit !== entrance) yield mazeOf(cells / cols, cols, entrance, exit, isOpen);
      }
    }
  }
}

/** One passage that goes back and forth, so that its route is far longer than its sides. */
function winding(rows: number, cols: number): Maze {
  const isGap = (index: number): boolean =>
    index % cols === (Math.floor(index / cols) % 4 === 1 ? cols - 1 : 0);
  const isOpen = (index: number): boolean => Math.floor(index / cols) % 2 === 0 || isGap(index);
  return mazeOf(rows, cols, 0, rows * cols - (rows % 4 === 1 ? 1 : cols), isOpen);
}

/** Whether even a search that tries every walk, which is slow but right, soon finishes. */
function isSmallEnough(maze: Maze): boolean {
  return !runMethod(withoutExit(maze), SOLVERS['all-routes'], { maxVisits: MOST_WALKS }).limit;
}

/** The mazes that an answer is tried on, the smallest first. */
export function casesFor(maxSide: number, examples: Maze[]): Maze[] {
  const random = seeded(1);
  const tiny = Array.from({ length: LARGEST_TRIED_IN_FULL + 1 }, (_, cells) => [
    ...everyMaze(cells),
  ]).flat();
  const larger = [winding(5, 5), winding(7, 9), winding(17, 19)];
  while (larger.length < LARGER_MAZES) {
    const [rows, cols] = [2 + random(maxSide - 1), 2 + random(maxSide - 1)];
    const entrance = random(rows * cols);
    const exit = (entrance + 1 + random(rows * cols - 1)) % (rows * cols);
    const maze = mazeOf(rows, cols, entrance, exit, () => random(4) > 0);
    if (isSmallEnough(maze)) larger.push(maze);
  }
  return [...tiny, ...larger, ...examples].sort((a, b) => a.rows * a.cols - b.rows * b.cols);
}

/** Mazes that are a little simpler: with a row or a column taken out, or with one wall fewer. */
export function* simplerThan(maze: Maze): Generator<Maze> {
  const [entrance, exit] = [maze.entrance, maze.exit].map((cell) => maze.positionOf(cell));
  for (const [axis, size] of [
    ['row', 'rows'],
    ['col', 'cols'],
  ] as const) {
    for (let cut = 0; cut < maze[size]; cut++) {
      if (entrance[axis] === cut || exit[axis] === cut) continue;
      const shifted = (position: Position, from: number, by: number): Position =>
        position[axis] >= from ? { ...position, [axis]: position[axis] + by } : position;
      const ends = { entrance: shifted(entrance, cut, -1), exit: shifted(exit, cut, -1) };
      yield new Maze(
        { rows: maze.rows, cols: maze.cols, [size]: maze[size] - 1 },
        ends,
        (row, col) => {
          const source = shifted({ row, col }, cut, 1);
          return maze.isOpen(maze.cellAt(source.row, source.col));
        },
      );
    }
  }
  for (const cell of maze.mapCells((cell) => cell).flat()) {
    if (!maze.isOpen(cell)) yield withCells(maze, [cell], true);
  }
}
