import type { Cell, Maze } from '../maze';
import type { Problem } from '../problem';
import { Breaking } from './breaking';
import { Jumping } from './knight';
import { Rolling } from './rolling';

export const MOVES = ['step', 'knight', 'rolling'] as const;

/** What makes a question other than a walk from an entrance to an exit. */
export interface Rules {
  moves?: (typeof MOVES)[number];
  /** How many wall cells a route may enter. */
  breakWalls?: number;
  /** With `border`, the exits are the open cells on the border that are not entrances. */
  exits?: 'border';
}

/** About four times the largest maze. A search keeps up to 14 bytes for each. */
const MOST_STATES = 2 ** 26;

function borderOf(maze: Maze): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < maze.rows; row++) {
    const whole = row === 0 || row === maze.rows - 1 || maze.cols === 1;
    for (let col = 0; col < maze.cols; col += whole ? 1 : maze.cols - 1)
      cells.push(maze.cellAt(row, col));
  }
  return cells.filter((cell) => maze.isOpen(cell) && !maze.isEntrance(cell));
}

/** The problem that some rules make of a maze, and the maze with the exits that they give it. */
export function pose(given: Maze, rules: Rules): { problem: Problem; maze: Maze } {
  const { moves = 'step', breakWalls = 0 } = rules;
  if (moves === 'rolling' && breakWalls > 0)
    throw new RangeError('A rolling ball stops at a wall, so it cannot honour breakWalls.');
  let maze = rules.exits === 'border' ? given.withEnds({ exit: borderOf(given) }) : given;

  // With leave to break every wall there is nothing to count, and one layer is enough.
  const breaksAll = breakWalls > 0 && breakWalls >= maze.rows * maze.cols - maze.countOpen();
  if (breaksAll) maze = maze.withOpen(maze.mapCells((cell) => cell).flat(), true);
  const moving = {
    step: () => maze,
    knight: () => new Jumping(maze),
    rolling: () => new Rolling(maze),
  }[moves]();
  if (breaksAll || breakWalls === 0) return { problem: moving, maze };

  const problem = new Breaking(moving, maze, breakWalls);
  if (problem.capacity > MOST_STATES) {
    const most = Math.floor(MOST_STATES / maze.capacity) - 1;
    throw new RangeError(
      `That problem is too large. In a maze of this size, breakWalls can be at most ${most}.`,
    );
  }
  return { problem, maze };
}
