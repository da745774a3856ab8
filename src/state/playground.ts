import { readSetup, writeSetup, type Setup } from './links';
import { load, save } from './storage';

const VERSION = 1;

/** The method and conventions that the reader last chose. */
export function loadSetup(): Setup {
  return load('playground', VERSION, ({ setup }) => readSetup(setup as string)) ?? {};
}

/** Saves only what changed, since the rest of what is showing may be another tab's, or a link's. */
export function saveSetup(change: Setup): void {
  save('playground', { version: VERSION, setup: writeSetup({ ...loadSetup(), ...change }) });
}

/** Where the reader is in the run of growing mazes, and the furthest that they have been. */
export interface Levels {
  level: number;
  furthest: number;
}

export function levelsIn(record?: Record<string, unknown>): Levels {
  const [level, furthest] = [record?.level, record?.furthest].map((value) =>
    Number.isInteger(value) ? Math.max(value as number, 1) : 1,
  );
  return { level, furthest: Math.max(level, furthest) };
}

export function loadLevels(): Levels {
  return levelsIn(load('walk', VERSION, (record) => record));
}

export function saveLevel(level: number, reached: number = level): void {
  save('walk', { version: VERSION, level, furthest: Math.max(reached, loadLevels().furthest) });
}
