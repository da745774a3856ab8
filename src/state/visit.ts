import type { Setup } from './links';
import type { MazeStore } from './maze-store';
import type { Slot } from './slots';
import { Watched } from './watched';

/** The maze and the code that a link or an embed brought. They stand in for the reader's own. */
export interface Guest {
  /** The source whose figures show `store`. */
  mazeId?: string;
  store?: MazeStore;
  texts: Record<string, string>;
  /** A box's text as it was sent, and where edits to it go, if the link has that box. */
  textFor(id: string): { sent: string; slot: Slot } | undefined;
}

/** The link that the page is showing. Once the reader keeps what it brought, there is no guest. */
export interface Visit {
  figure: string;
  setup: Setup;
  guest?: Guest;
}

export const pageVisit = new Watched<Visit | undefined>(undefined);

export function isLink(fragment: string): boolean {
  return /#v=|maze=\d/.test(fragment);
}
