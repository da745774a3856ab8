import type { Maze } from '../../core/maze';
import type { Reading } from '../../core/reading';
import {
  movedEnds,
  retouched,
  UNTOUCHED,
  withChanges,
  type Retouching,
} from '../../core/retouching';
import type { MazeStore } from '../../state/maze-store';

/** A reading that has been put in a store. */
export interface Placed {
  reading: Reading;
  retouching: Retouching;
  /** The reading with its retouching, as the store holds it. */
  maze: Maze;
}

/** Puts a reading in the store. If it is of the same text as the last, edits made by hand stay. */
export function place(store: MazeStore, reading: Reading, last?: Placed): Placed {
  let retouching = UNTOUCHED;
  if (last?.maze === store.origin) {
    const { cells, ends } = withChanges(last.retouching, last.maze, store.maze);
    // An end that the text has only now marked somewhere is a later choice than any drag.
    const marked: string[] = movedEnds(last.reading.maze, reading.maze).filter((end) =>
      reading.legend.includes(end),
    );
    const dragged = Object.entries(ends).filter(([end]) => !marked.includes(end));
    retouching = { cells, ends: Object.fromEntries(dragged) };
  }
  store.replace(retouched(reading.maze, retouching));
  return { reading, retouching, maze: store.origin };
}
