import type { Judgement } from '../../core/answers/judgement';
import type { Cell, Maze, Position } from '../../core/maze';
import { bareScene, type Scene } from '../../drawing/scene';

/** An answer on its maze, with its first bad cell picked out. */
export function answerScene(
  maze: Maze,
  { route = [], marked = [], cell, conventions }: Partial<Judgement> = {},
): Scene {
  // A cell past the edge is drawn just outside the maze.
  const near = (value: number, size: number): number => Math.max(-1, Math.min(value, size));
  const cellOf = ({ row, col }: Position): Cell =>
    maze.cellAt(near(row, maze.rows), near(col, maze.cols));
  return {
    ...bareScene(maze),
    tiles: new Map(marked.map((at) => [cellOf(at), 'marked'])),
    lines: { route: route.map(cellOf) },
    current: cell && cellOf(cell),
    ring: route.every((at) => maze.contains(at)) ? undefined : 'reserved',
    countFrom: +!!conventions?.includes('fromOne'),
  };
}
