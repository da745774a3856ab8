import { pack } from '../core/formats/packed';
import type { Link } from './links';
import { MazeStore } from './maze-store';
import { guestSlot, replaceSaved, type Slot } from './slots';
import type { Guest } from './visit';

/** Opening the link is the first step of its history, so undoing that leaves it. */
class GuestStore extends MazeStore {
  leave?: () => void;

  override get canUndo(): boolean {
    return super.canUndo || !!this.leave;
  }

  override undo(): void {
    if (super.canUndo) super.undo();
    else this.leave?.();
  }
}

/** Where a link's maze is shown. */
export interface Place {
  mazeId?: string;
  maxSide?: number;
}

export function guestFrom(
  { maze, texts = {} }: Partial<Link>,
  { mazeId, maxSide }: Place,
  leave?: () => void,
): Guest & { keep(): void } {
  const store = maze && Object.assign(new GuestStore(maze, maxSide, guestSlot('maze')), { leave });
  /** Only the texts that a box has asked for can be kept, so a link writes nowhere unseen. */
  const shown = new Map<string, { sent: string; slot: Slot }>();
  return {
    mazeId,
    store,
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
