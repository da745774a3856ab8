import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MazeStore } from '../../state/maze-store';
import { isInTextBox } from '../island/typing';

/** What a figure can do about its past. One that is missing cannot be done now. */
export type History = Partial<Record<'undo' | 'redo' | 'restore', (() => void) | false>>;

export function historyOf(store: MazeStore): History {
  return {
    undo: store.canUndo && (() => store.undo()),
    redo: store.canRedo && (() => store.redo()),
    restore: !store.maze.equals(store.example) && (() => store.replace(store.example)),
  };
}

/** Ctrl+Z and Ctrl+Y work on the figure that the reader last used, wherever in it the focus is. */
export function useHistoryKeys(part: RefObject<HTMLElement>, history: History): void {
  const latest = useRef(history);
  latest.current = history;
  useLayoutEffect(() => {
    const figure = part.current?.closest('figure');
    // Safari gives a pressed button no focus, so the focus alone cannot say.
    let attended = !!figure?.contains(document.activeElement);
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(
        type,
        ({ target }) => (attended = !!figure?.contains(target as Node)),
        listening,
      );
    function onKeyDown(event: KeyboardEvent): void {
      const isTyping =
        isInTextBox(event) && !(event.target as Element).matches('[type=range], [type=checkbox]');
      if (!attended || !(event.ctrlKey || event.metaKey) || event.altKey || isTyping) return;
      const { undo, redo } = latest.current;
      const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown, listening);
    return () => listening.abort();
  }, []);
}
