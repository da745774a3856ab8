/** Why an answer fails. A cause is named only if taking it away makes the answer right. */
import { Maze, type Position } from '../../core/maze';
import { solve } from '../../core/solve';
import type { Finding } from './exercises';

export type Evidence = 'inverted' | 'transposed' | 'edge' | 'bounds' | 'noRoute' | 'deadEnds';

/** Runs the answer on `given`, with its grid as `change` leaves it, and says whether it is right for `given`. */
export type Attempt = (given: Maze, change?: (grid: number[][]) => number[][]) => boolean;

/** Enough that a wrong answer is not right on them all by chance. */
const MOST_TRIED = 60;

function sample(mazes: Maze[]): Maze[] {
  const stride = Math.ceil(mazes.length / MOST_TRIED);
  return mazes.filter((_, index) => index % stride === 0);
}

function walledIn(maze: Maze): Maze {
  const inside = (cell: number): Position => {
    const { row, col } = maze.positionOf(cell);
    return { row: row + 1, col: col + 1 };
  };
  const size = { rows: maze.rows + 2, cols: maze.cols + 2 };
  const ends = { entrance: inside(maze.entrance), exit: inside(maze.exit) };
  return new Maze(size, ends, (row, col) => maze.isOpen(maze.cellAt(row - 1, col - 1)));
}

/** Whether a list goes from end to end, and each jump lands beside a cell that it has already been to. */
function keepsDeadEnds(maze: Maze, { cause, cells = [] }: Finding): boolean {
  const isAt = (cell: number, at?: Position): boolean =>
    !!at && maze.cellAt(at.row, at.col) === cell;
  const followsOne = (cell: Position, index: number): boolean =>
    index === 0 ||
    cells
      .slice(0, index)
      .some(({ row, col }) => Math.abs(row - cell.row) + Math.abs(col - cell.col) === 1);
  return (
    cause === 'jump' &&
    isAt(maze.entrance, cells[0]) &&
    isAt(maze.exit, cells.at(-1)) &&
    cells.every(followsOne)
  );
}

export function evidenceFor(
  failed: Maze,
  finding: Finding,
  cases: Maze[],
  isRight: Attempt,
): Evidence | undefined {
  const hasRoute = (maze: Maze): boolean => solve(maze, 'breadth-first').outcome === 'found';
  const mazes = [failed, ...sample(cases)];
  const squares = sample(cases.filter(({ rows, cols }) => rows === cols));
  const inverted = (grid: number[][]): number[][] => grid.map((row) => row.map((cell) => 1 - cell));
  const transposed = (grid: number[][]): number[][] =>
    grid.map((cells, row) => cells.map((_, col) => grid[col][row]));

  if (mazes.every((maze) => isRight(maze, inverted))) return 'inverted';
  if (squares.every((maze) => isRight(maze, transposed))) return 'transposed';
  if (!hasRoute(failed) && mazes.filter(hasRoute).every((maze) => isRight(maze))) return 'noRoute';
  if (mazes.every((maze) => isRight(walledIn(maze))))
    return finding.cause === 'bounds' || finding.cause === 'outside' ? 'bounds' : 'edge';
  return keepsDeadEnds(failed, finding) ? 'deadEnds' : undefined;
}
