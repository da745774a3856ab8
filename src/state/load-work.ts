import { unpack } from '../core/formats/packed';
import { MAX_SIDE } from '../core/formats/rows';
import { readSetup } from './links';
import { levelsIn, loadLevels, saveLevel, saveSetup } from './playground';
import { markDone } from './progress';
import { replaceSaved, savedSlot, textsIn } from './slots';
import { allRecords, attempt, save, type StoredRecord } from './storage';
import { FORMAT, VERSION } from './work-file';

/** Far more than a browser stores. */
export const LARGEST_WORK_FILE = 32 * 2 ** 20;

export interface Tally {
  mazes: number;
  texts: number;
  tasks: number;
}

export interface Loaded extends Tally {
  /** Records in the file that could not be read. */
  skipped: number;
  undo(): void;
}

type Records = Record<string, StoredRecord>;

export function tallyOf(records: Records): Tally {
  const holding = (kind: string): number =>
    Object.entries(records).filter(
      ([key, record]) =>
        key.startsWith(`${kind}:`) && !/(language|open-program)$/.test(key) && record[kind],
    ).length;
  return {
    mazes: holding('maze'),
    texts: holding('code'),
    tasks: textsIn(records.progress?.done).length,
  };
}

/** Adds one record to what is here, and throws if it is not sound. Nothing here is lost by it. */
function merge(key: string, record: StoredRecord, earlier: string[]): void {
  if (record.version !== 1) throw new RangeError(key);
  const [, kind, id] = /^(maze|code):(.+)/.exec(key) ?? [];
  if (kind === 'maze' || kind === 'code') {
    const text = record[kind];
    if (text !== undefined && typeof text !== 'string') throw new TypeError(key);
    if (text !== undefined && kind === 'maze' && !unpack(text, MAX_SIDE).isPlain())
      throw new RangeError(key);
    const slot = savedSlot(kind, id);
    const here = slot.read();
    const unknown = earlier.filter((text) => !here.earlier.includes(text));
    if (unknown.length > 0) slot.write({ ...here, earlier: [...unknown, ...here.earlier] });
    if (text !== undefined) replaceSaved(kind, id, text);
  } else if (key === 'progress') markDone(...textsIn(record.done));
  else if (key === 'playground') saveSetup(readSetup(record.setup as string));
  else if (key === 'walk') {
    const { level, furthest } = levelsIn(record);
    saveLevel(Math.max(level, loadLevels().level), furthest);
  } else if (!key.startsWith('earlier:')) throw new RangeError(key);
}

/** Loads a file made by `workFile`, or says why it will not. */
export function loadWork(text: string): Loaded | 'foreign' | 'newer' {
  const file = attempt(() => JSON.parse(text));
  if (file?.format !== FORMAT) return 'foreign';
  if (file.version > VERSION) return 'newer';
  if (file.version !== VERSION || !file.records || typeof file.records !== 'object')
    return 'foreign';

  const before = allRecords();
  const records = Object.entries(file.records as Records);
  const merged = records.filter(([key, record]) =>
    attempt(() => (merge(key, record, textsIn(file.records[`earlier:${key}`]?.texts)), true)),
  );
  const after = allRecords();
  const same = (a?: object, b?: object): boolean => JSON.stringify(a) === JSON.stringify(b);
  return {
    ...tallyOf(Object.fromEntries(merged)),
    skipped: records.length - merged.length,
    undo() {
      const now = allRecords();
      for (const [key, record] of Object.entries(after)) {
        // What has been worked on since, as in another tab, is left with its earlier versions.
        const piece = key.replace(/^earlier:/, '');
        if (!same(record, before[key]) && same(now[piece], after[piece]))
          save(key, before[key] ?? { version: record.version });
      }
    },
  };
}
