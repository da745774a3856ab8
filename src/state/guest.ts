import { pack } from '../core/formats/packed';
import type { Link } from './links';
import { MazeStore } from './maze-store';
import { guestSlot, replaceSaved, type Slot } from './slots';
import type { Guest } from './visit';

/** Where a link's maze is shown. */
export interface Place {
  mazeId?: string;
  maxSide?: number;
}

export function guestFrom(
  { maze, texts = {} }: Partial<Link>,
  { mazeId, maxSide }: Place,
): Guest & { keep(): void } {
  const store = maze && new MazeStore(maze, maxSide, guestSlot('maze'));
  /** Only the texts that a box has asked for can be kept, so a link writes nowhere unseen. */
  const shown = new Map<string, { sent: string; slot: Slot }>();
  return {
    mazeId,
    store,
    texts,
    textFor(id) {
      if (Object.hasOwn(texts, id) && !shown.has(id))
        shown.set(id, { sent: texts[id], slot: guestSlot(`code:${id}`) });
      return shown.get(id);
    },
    keep() {
      if (store && mazeId) replaceSaved('maze', mazeId, pack(store.maze));
      for (const [id, { sent, slot }] of shown)
        replaceSaved('code', id, slot.read().current ?? sent);
    },
  };
}
