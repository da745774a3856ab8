import { useLayoutEffect, useState } from 'preact/hooks';
import type { Watched } from '../../state/watched';

/** A shared value. A first render must match the built page, so it gets `built` instead. */
export function useWatched<Value>(watched: Watched<Value>, built: Value): Value {
  const [value, setValue] = useState(built);
  useLayoutEffect(() => {
    const refresh = (): void => setValue(watched.value);
    refresh();
    return watched.watch(refresh);
  }, []);
  return value;
}
