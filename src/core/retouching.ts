import { endsOf } from './edits';
import { Maze, type End, type Position } from './maze';

/** What a reader has changed by hand in a maze, to be done again when its text is read afresh. */
export interface Retouching {
  cells: (Position & { open: boolean })[];
  ends: Partial<Record<End, Position>>;
}

export const UNTOUCHED: Retouching = { cells: [], ends: {} };

export function movedEnds(before: Maze, after: Maze): End[] {
  const [from, to] = [endsOf(before), endsOf(after)];
  return (['entrance', 'exit'] as const).filter(
    (end) => from[end].row !== to[end].row || from[end].col !== to[end].col,
  );
}

/** Adds the differences between two mazes to those already known. */
export function withChanges(known: Retouching, before: Maze, after: Maze): Retouching {
  if (before === after) return known;
  const cells = [...known.cells];
  for (let row = 0; row < Math.min(before.rows, after.rows); row++) {
    for (let col = 0; col < Math.min(before.cols, after.cols); col++) {
      const open = after.isOpen(after.cellAt(row, col));
      if (open !== before.isOpen(before.cellAt(row, col))) cells.push({ row, col, open });
    }
  }
  const moved = movedEnds(before, after).map((end) => [end, endsOf(after)[end]]);
  return { cells, ends: { ...known.ends, ...Object.fromEntries(moved) } };
}

/** The maze with each change that still has a place in it. */
export function retouched(maze: Maze, { cells, ends }: Retouching): Maze {
  const moved = Object.entries(ends).filter(([, position]) => maze.contains(position));
  if (cells.length + moved.length === 0) return maze;
  const read = endsOf(maze);
  const { entrance, exit } = { ...read, ...Object.fromEntries(moved) };
  const changed = new Map(
    cells
      .filter((position) => maze.contains(position))
      .map(({ row, col, open }) => [maze.cellAt(row, col), open]),
  );
  // If an end was dragged to where the other is now read, that one takes the place that it left.
  const clash = entrance.row === exit.row && entrance.col === exit.col;
  const parted = ends.exit ? { entrance: read.exit, exit } : { entrance, exit: read.entrance };
  return new Maze(maze, clash ? parted : { entrance, exit }, (row, col) => {
    const cell = maze.cellAt(row, col);
    return changed.get(cell) ?? maze.isOpen(cell);
  });
}
