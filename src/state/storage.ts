/** Browser storage may be blocked, full or hold anything at all. None of that may break a page. */

/** Notebooks under different paths of one origin share its storage, so each key has the path in it. */
export const PREFIX = `maze-notebook:${import.meta.env.BASE_URL}:`;
/** Version 0.1 had no path in its keys. Each notebook reads such a record until it writes its own. */
export const PATHLESS = 'maze-notebook:';

export type StoredRecord = { version: number } & Record<string, unknown>;

/** What the browser would not store at all, and everything in an embed. */
const memory = new Map<string, string>();
const watchers = new Set<(key?: string) => void>();

/** An embed neither reads nor writes what the reader has saved. */
export function isEmbed(): boolean {
  return new URLSearchParams(globalThis.location?.search).has('embed');
}

export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function lastingText(key: string): string | null | undefined {
  return attempt(() => localStorage.getItem(PREFIX + key) ?? localStorage.getItem(PATHLESS + key));
}

function textOf(key: string): string | null | undefined {
  if (memory.has(key) || isEmbed()) return memory.get(key);
  return attempt(() => sessionStorage.getItem(PREFIX + key)) ?? lastingText(key);
}

function keysIn(storage: () => Storage, prefix: string): string[] {
  const keys = (!isEmbed() && attempt(() => Object.keys(storage()))) || [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Gives what `parse` makes of a stored record of this version, or nothing if any of that fails. */
function loaderOf(text: typeof textOf) {
  return <Value>(
    key: string,
    version: number,
    parse: (record: StoredRecord) => Value,
  ): Value | undefined =>
    attempt(() => {
      const record = JSON.parse(text(key) ?? '');
      return record.version === version ? parse(record) : undefined;
    });
}

export const load = loaderOf(textOf);
/** Passes over what this tab alone holds. */
export const loadLasting = loaderOf(lastingText);

/**
 * Stores a record for good, or failing that for as long as the tab or the page lasts. A record is
 * emptied and never removed, which would uncover a pathless one.
 */
export function save(key: string, record: StoredRecord): void {
  const text = JSON.stringify(record);
  const storedIn = (storage: () => Storage): boolean =>
    !isEmbed() && !!attempt(() => (storage().setItem(PREFIX + key, text), true));
  memory.delete(key);
  if (storedIn(() => localStorage)) attempt(() => sessionStorage.removeItem(PREFIX + key));
  else if (!storedIn(() => sessionStorage)) memory.set(key, text);
  announce(key);
}

/** The keys whose records would be lost with the tab, or already with the page. */
export function keysAtRisk(lostWith: 'tab' | 'page'): string[] {
  if (isEmbed()) return [];
  return [...memory.keys(), ...(lostWith === 'tab' ? keysIn(() => sessionStorage, PREFIX) : [])];
}

export function allRecords(): Record<string, StoredRecord> {
  const keys = [
    ...keysIn(() => localStorage, PATHLESS).filter((key) => !key.startsWith('/')),
    ...keysIn(() => localStorage, PREFIX),
    ...keysAtRisk('tab'),
  ];
  const records = keys.map((key) => [key, attempt(() => JSON.parse(textOf(key) ?? ''))]);
  return Object.fromEntries(records.filter(([, record]) => record?.version));
}

function announce(key?: string): void {
  for (const watcher of [...watchers]) watcher(key);
}

/** Calls back when a record may have changed, in this tab or another. With no key, when any may have. */
export function watch(key: string | undefined, onChange: () => void): () => void {
  const watcher = (changed?: string): unknown =>
    (!key || !changed || changed === key) && onChange();
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) announce(key.slice(PREFIX.length));
});
// A page that Back brings out of the browser's cache has heard nothing while it was away.
globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && announce());
