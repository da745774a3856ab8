import { attempt, keysAtRisk, load, save, watch } from './storage';

const VERSION = 1;

/** The earlier versions that outlast the page: this many, and this long beyond the newest. */
const MOST_EARLIER = 50;
const EARLIER_LENGTH = 100_000;
const LONGEST_EARLIER = 1_000_000;

/** One piece of the reader's work, which is a packed maze or the text of a box. */
export interface Versions {
  /** Missing while the piece is as the notebook gave it. */
  current?: string;
  /** What it was before, the newest last. An empty one stands for the notebook's own. */
  earlier: string[];
}

/** Where a piece of work is kept. */
export interface Slot {
  read(): Versions;
  write(versions: Versions): void;
  /** Calls back when anything else writes to it. */
  watch(onChange: () => void): () => void;
  isAtRisk(): boolean;
}

/** Replaces the current version in a way that can be undone. */
export function settingAside({ current = '', earlier }: Versions, next?: string): Versions {
  return { current: next, earlier: [...earlier.filter((text) => text !== current), current] };
}

/** One that is too long is passed over, so that a huge maze does not push out every small one. */
function fitting(earlier: string[]): string[] {
  const newestFirst = earlier.filter(({ length }) => length <= LONGEST_EARLIER).reverse();
  let room = EARLIER_LENGTH + (newestFirst[0]?.length ?? 0);
  const kept = newestFirst.filter(({ length }) => length <= room && (room -= length) >= 0);
  return kept.slice(0, MOST_EARLIER).reverse();
}

export function textsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((text) => typeof text === 'string') : [];
}

/** The reader's own work, in the browser's storage. */
export function savedSlot(kind: 'maze' | 'code', id: string): Slot {
  const key = `${kind}:${id}`;
  const earlierKey = `earlier:${key}`;
  const readEarlier = (): string[] =>
    load(earlierKey, VERSION, ({ texts }) => textsIn(texts)) ?? [];
  let writing = false;
  return {
    read: () => ({
      current: load(key, VERSION, (record) => textsIn([record[kind]])[0]),
      earlier: readEarlier(),
    }),
    write({ current, earlier }) {
      const texts = fitting(earlier);
      writing = true;
      // First, so that a tab that hears of the change finds both.
      if (JSON.stringify(texts) !== JSON.stringify(readEarlier()))
        save(earlierKey, { version: VERSION, texts });
      save(key, { version: VERSION, [kind]: current });
      writing = false;
    },
    watch: (onChange) => watch(key, () => writing || onChange()),
    isAtRisk: () => keysAtRisk('tab').includes(key),
  };
}

/** Edits to what a link brought. They belong to its entry in the tab's history, and to nothing else. */
export function guestSlot(key: string): Slot {
  let versions: Versions = history.state?.[key] ?? { earlier: [] };
  return {
    read: () => versions,
    write({ current, earlier }) {
      versions = { current, earlier: fitting(earlier) };
      attempt(() => history.replaceState({ ...history.state, [key]: versions }, ''));
    },
    watch: () => () => {},
    isAtRisk: () => false,
  };
}

/** Puts something from outside in place of a saved piece, which stays within reach of Undo. */
export function replaceSaved(kind: 'maze' | 'code', id: string, text: string): void {
  const slot = savedSlot(kind, id);
  const versions = slot.read();
  if (versions.current !== text) slot.write(settingAside(versions, text));
}
