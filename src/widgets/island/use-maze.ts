import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { unpack } from '../../core/formats/packed';
import { MazeStore } from '../../state/maze-store';
import { savedMaze, type MazeSource } from '../../state/saved-mazes';
import { usePageVisit, useShown } from './figure';

/** How long edits must pause before a figure that is out of sight catches up, in milliseconds. */
const CATCH_UP_AFTER = 60;

/**
 * Redraws a figure when its maze changes, and gives a ref for its root. Figures on screen are
 * redrawn at once. The rest wait, so that an edit costs one figure's time and not a page's.
 */
export function useStore(
  store: MazeStore,
  wait: number = CATCH_UP_AFTER,
): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  const [, redraw] = useState({});
  useShown({ store });
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    return store.subscribe(() => {
      const box = root.current?.getBoundingClientRect();
      clearTimeout(timer);
      if (box && box.bottom > 0 && box.top < innerHeight) redraw({});
      else timer = setTimeout(redraw, wait, {});
    });
  }, [store]);
  return root;
}

/** The store behind a figure, which is the reader's own or a link's, and a ref for its root. */
export function useMaze(source: MazeSource, wait?: number): [MazeStore, RefObject<HTMLDivElement>] {
  // The first render must match the page as it was built, so an edited maze needs a second.
  const [own, setOwn] = useState(() => {
    const example = unpack(source.example, Infinity);
    const saved = import.meta.env.SSR ? undefined : savedMaze(source, example);
    const untouched = saved?.maze.equals(example) && !saved.canUndo && !saved.canRedo;
    return saved && untouched ? saved : new MazeStore(example, source.maxSide);
  });
  useLayoutEffect(() => setOwn(savedMaze(source, own.example)), []);
  const guest = usePageVisit()?.guest;
  const store = (guest?.mazeId === source.id && guest.store) || own;
  return [store, useStore(store, wait)];
}
