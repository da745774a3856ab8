import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Maze, type Cell, type Position } from '../../core/maze';
import { bareScene, LARGEST_SVG_SIDE } from '../../drawing/scene';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { Picture } from '../board/Picture';
import { useLanguage } from '../island/language';

/** A maze that is too large for a thumbnail, sampled down to one. */
function shrunk(maze: Maze): Maze {
  // An odd stride meets the rooms and the walls of a corridor maze in turn, not one kind only.
  const stride = Math.ceil(Math.max(maze.rows, maze.cols) / (2 * LARGEST_SVG_SIDE)) | 1;
  const scaled = (cell: Cell): Position => {
    const { row, col } = maze.positionOf(cell);
    return { row: Math.floor(row / stride), col: Math.floor(col / stride) };
  };
  const size = { rows: Math.ceil(maze.rows / stride), cols: Math.ceil(maze.cols / stride) };
  const ends = { entrance: scaled(maze.entrance), exit: scaled(maze.exit) };
  return new Maze(size, ends, (row, col) => maze.isOpen(maze.cellAt(row * stride, col * stride)));
}

export function Preview({ maze }: { maze: Maze }): JSX.Element {
  const picture = useMemo(() => <Picture scene={bareScene(shrunk(maze))} axes={false} />, [maze]);
  return (
    <div
      class="preview"
      role="img"
      aria-label={useLanguage(PLAYGROUND_WORDS).playground.importer.preview}
    >
      {picture}
    </div>
  );
}
