import { useLayoutEffect, useState } from 'preact/hooks';

/** False until the script has arrived. What was typed in a box before then could not be kept. */
export function useAlive(): boolean {
  const [alive, setAlive] = useState(false);
  useLayoutEffect(() => setAlive(true), []);
  return alive;
}
