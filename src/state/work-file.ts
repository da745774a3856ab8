import { allRecords, keysAtRisk } from './storage';

export const FORMAT = 'maze-notebook-work';
export const VERSION = 1;

/** Choices that are remembered, but that nobody would call their work. */
const PREFERENCES = ['playground', 'code:language', 'code:program-language', 'code:open-program'];

/** Everything that the reader has saved, as the text of one file. */
export function workFile(): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, records: allRecords() }, null, 1);
}

/** Whether the browser has refused to store something that the reader made. */
export function isWorkAtRisk(lostWith: 'tab' | 'page'): boolean {
  return keysAtRisk(lostWith).some((key) => !PREFERENCES.includes(key));
}
