import { useMemo, useState } from 'preact/hooks';
import type { Maze } from '../../core/maze';
import { directionsFor, type Method, type Options } from '../../core/method';
import type { RunOptions } from '../../recording/run';
import type { MazeStore } from '../../state/maze-store';
import { historyOf, type History } from '../board/history';
import { useStateFor } from '../island/use-state-for';

interface Chosen {
  options: RunOptions;
  setOptions(change: Options): void;
  history: History;
}

/** A figure's options. Restoring the example puts them back with the maze, and Undo returns both. */
export function useOptions(store: MazeStore, method: Method, given?: RunOptions): Chosen {
  const [chosen, setChosen] = useStateFor<Options | undefined>(given, undefined);
  const [restored, setRestored] = useState<{ chosen?: Options; before: Maze; after: Maze }>();
  const options = useMemo(() => ({ ...given, ...chosen }), [given, chosen]);
  const summary = (options: Options = {}): string =>
    [...directionsFor(method, options).map(({ name }) => name), !!options.restoreMarks].join();
  const differs = summary(options) !== summary(given);

  const history = historyOf(store);
  if (differs) {
    history.restore = () => {
      const before = store.maze;
      store.replace(store.example);
      setRestored({ chosen, before, after: store.maze });
      setChosen(undefined);
    };
  } else if (restored?.after === store.maze) {
    history.undo = () => {
      if (restored.before !== restored.after) store.undo();
      setChosen(restored.chosen);
      setRestored(undefined);
    };
  }
  return {
    options,
    history,
    setOptions(change) {
      setRestored(undefined);
      if (summary({ ...options, ...change }) !== summary(options))
        setChosen({ ...chosen, ...change });
    },
  };
}
