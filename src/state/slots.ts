import { attempt, keysAtRisk, load, loadLasting, save, watch, type StoredRecord } from './storage';

const VERSION = 1;

/** The earlier versions that outlast the page: this many, and this long beyond two long ones. */
const MOST_EARLIER = 50;
const EARLIER_LENGTH = 100_000;
const LONGEST_EARLIER = 700_000;

/** One piece of the reader's work, which is a packed maze or the text of a box. */
export interface Versions {
  /** Missing while the piece is as the notebook gave it. */
  current?: string;
  /** What it was before, the newest last. An empty one stands for the notebook's own. */
  earlier: string[];
  /** What has been undone, and can be redone. */
  later?: string[];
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

/** Beyond the first two, a long one is passed over, so that huge mazes do not push out small ones. */
function fitting(versions: string[] = []): string[] {
  let [room, longOnes] = [EARLIER_LENGTH, 2];
  const kept = versions.toReversed().filter(({ length }) => {
    if (length > room) return length <= LONGEST_EARLIER && longOnes-- > 0;
    room -= length;
    return true;
  });
  return kept.slice(0, MOST_EARLIER).reverse();
}

export function textsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((text) => typeof text === 'string') : [];
}

/** The reader's own work, in the browser's storage. */
export function savedSlot(kind: 'maze' | 'code', id: string): Slot {
  const key = `${kind}:${id}`;
  const earlierKey = `earlier:${key}`;
  const textIn = (record: StoredRecord): string | undefined => textsIn([record[kind]])[0];
  const readHistory = (): { texts: string[]; later: string[] } => {
    const record = load(earlierKey, VERSION, (record) => record);
    return { texts: textsIn(record?.texts), later: textsIn(record?.later) };
  };
  const isAtRisk = (): boolean => keysAtRisk('tab').includes(key);
  let writing = false;
  return {
    read() {
      const current = load(key, VERSION, textIn);
      const { texts: earlier, later } = readHistory();
      // While this tab cannot store its own version, another tab may have stored one.
      const stored = isAtRisk() && loadLasting(key, VERSION, textIn);
      if (stored && stored !== current && !earlier.includes(stored)) earlier.push(stored);
      return { current, earlier, later };
    },
    write({ current, earlier, later }) {
      const history = { texts: fitting(earlier), later: fitting(later) };
      writing = true;
      // First, so that a tab that hears of the change finds both.
      if (JSON.stringify(history) !== JSON.stringify(readHistory()))
        save(earlierKey, { version: VERSION, ...history });
      save(key, { version: VERSION, [kind]: current });
      writing = false;
    },
    watch: (onChange) => watch(key, () => writing || onChange()),
    isAtRisk,
  };
}

/** Edits to what a link brought. They belong to its entry in the tab's history, and to nothing else. */
export function guestSlot(key: string): Slot {
  let versions: Versions = history.state?.[key] ?? { earlier: [] };
  return {
    read: () => versions,
    write({ current, earlier, later }) {
      versions = { current, earlier: fitting(earlier), later: fitting(later) };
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
