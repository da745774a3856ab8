import { openRoom } from '../core/edits';
import type { Maze } from '../core/maze';
import type { Method, Result } from '../core/method';
import { diagnose } from './diagnose';
import { casesFor } from './exercises/cases';

/** How a cure did on many mazes. */
export interface Trial {
  mazes: number;
  /** The smallest maze on which it is wrong, if there is one. */
  failed?: { maze: Maze; result: Result };
}

/** A depth-first search winds through more of this room's cells than a usual call stack holds. */
function windingRoom(): Maze {
  const room = openRoom(35);
  return room.withEnds({ exit: [room.cellAt(1, 0)] });
}

/** A cure may happen to be right on the maze that is showing, so it is tried on many. */
export function tryOnMany(method: Method, run: (maze: Maze) => Result): Trial {
  const mazes = method.wants === 'count' ? casesFor(4, []) : casesFor(8, [windingRoom()]);
  for (const maze of mazes) {
    const result = run(maze);
    if (diagnose(maze, result, method).fault)
      return { mazes: mazes.length, failed: { maze, result } };
  }
  return { mazes: mazes.length };
}
