import type { Cell, Maze, Position } from '../../core/maze';
import type { Gestures } from './gestures';

/** Where a key moves the focus, if it is a key that moves it. */
export function positionAfter(
  key: string,
  maze: Maze,
  { row, col }: Position,
): Position | undefined {
  const moves: Record<string, Position> = {
    ArrowUp: { row: row - 1, col },
    ArrowDown: { row: row + 1, col },
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    Home: { row, col: 0 },
    End: { row, col: maze.cols - 1 },
    PageUp: { row: 0, col },
    PageDown: { row: maze.rows - 1, col },
  };
  return moves[key] && clamped(maze, moves[key]);
}

export function clamped(maze: Maze, { row, col }: Position): Position {
  return {
    row: Math.max(0, Math.min(row, maze.rows - 1)),
    col: Math.max(0, Math.min(col, maze.cols - 1)),
  };
}

/** The edit that a key makes, if it makes one. */
export function editFor(
  event: KeyboardEvent,
  cell: Cell,
  gestures: Gestures,
): (() => void) | undefined {
  const edits: Record<string, () => void> = {
    ' ': () => gestures.activate(cell),
    enter: () => gestures.activate(cell),
    escape: () => gestures.cancel(),
    s: () => gestures.place('entrance', cell),
    e: () => gestures.place('exit', cell),
  };
  return event.ctrlKey || event.metaKey ? undefined : edits[event.key.toLowerCase()];
}
