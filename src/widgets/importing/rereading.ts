import { Maze } from '../../core/maze';
import type { Read } from '../../background/reader';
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
  reading: Read;
  retouching: Retouching;
  /** The reading with its retouching, as the store holds it. */
  maze: Maze;
}

/** The commonest symbol for each meaning, unless they are the notebook's own or do not fit in a cell. */
function symbolsOf({ symbols, counts, legend }: Read): string[] | undefined {
  const commonestFirst = [...symbols.keys()].sort((a, b) => counts[b] - counts[a]);
  const used = ['wall', 'open', 'entrance', 'exit'].map(
    (meaning) => symbols[commonestFirst.find((index) => legend[index] === meaning) ?? -1] ?? '',
  );
  const isOurs = /^0?,1?,8,888$/.test(used.join());
  return isOurs || used.some(({ length }) => length > 3)
    ? undefined
    : used.map((text) => text.trim());
}

/** Puts a reading in the store. If it is of the same text as the last, edits made by hand stay. */
export function place(store: MazeStore, reading: Read, last?: Placed): Placed {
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
  store.replace(retouched(Maze.revive(reading.maze), retouching).withSymbols(symbolsOf(reading)));
  return { reading, retouching, maze: store.origin };
}
