import { Maze, type Cell, type End, type Position } from './maze';

export function endsOf(maze: Maze): Record<End, Position> {
  return { entrance: maze.positionOf(maze.entrance), exit: maze.positionOf(maze.exit) };
}

export function endAt(maze: Maze, cell: Cell): End | undefined {
  if (maze.isExit(cell)) return 'exit';
  return maze.isEntrance(cell) ? 'entrance' : undefined;
}

/** Opens or walls up the given cells. The entrance and the exit stay open. */
export function withCells(maze: Maze, cells: readonly Cell[], open: boolean): Maze {
  const changed = cells.filter((cell) => maze.isOpen(cell) !== open && !endAt(maze, cell));
  return changed.length > 0 ? maze.withOpen(changed, open) : maze;
}

/** Moves an end to a free open cell. Any other cell leaves the maze as it is. */
export function withEnd(maze: Maze, end: End, cell: Cell): Maze {
  if (!maze.isOpen(cell) || endAt(maze, cell)) return maze;
  return maze.withEnds({ [end]: [cell] });
}

export function openRoom(size: number): Maze {
  const ends = { entrance: { row: 0, col: 0 }, exit: { row: size - 1, col: size - 1 } };
  return new Maze({ rows: size, cols: size }, ends, () => true);
}

/** With no exit, a search covers all that it can reach. */
export function withoutExit(maze: Maze): Maze {
  return maze.withEnds({ exit: [] });
}
