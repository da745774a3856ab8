import type { Maze } from '../core/maze';
import { MazeStore } from './maze-store';
import { savedSlot } from './slots';

/** Which maze a figure shows. Figures with the same `id` share it. */
export interface MazeSource {
  id: string;
  /** The example, packed. */
  example: string;
  maxSide?: number;
}

const stores = new Map<string, MazeStore>();

/** The one store for a source, holding whatever the reader last made of it. */
export function savedMaze({ id, maxSide }: MazeSource, example: Maze): MazeStore {
  const store = stores.get(id) ?? new MazeStore(example, maxSide, savedSlot('maze', id));
  stores.set(id, store);
  return store;
}
