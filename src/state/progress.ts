import { textsIn } from './slots';
import { load, save, watch } from './storage';

const KEY = 'progress';
const VERSION = 1;

/** Practice tasks, each as `page/task`. */
export interface Progress {
  done: string[];
  /** Those that were done before the reader cleared them, so that the clearing can be undone. */
  cleared: string[];
}

export function loadProgress(): Progress {
  const record = load(KEY, VERSION, (record) => record);
  return { done: textsIn(record?.done), cleared: textsIn(record?.cleared) };
}

export function markDone(...tasks: string[]): void {
  const { done, cleared } = loadProgress();
  if (tasks.some((task) => !done.includes(task))) keep([...done, ...tasks], cleared);
}

export function clearProgress(): void {
  const { done, cleared } = loadProgress();
  keep([], [...cleared, ...done]);
}

export function undoClearing(): void {
  const { done, cleared } = loadProgress();
  keep([...cleared, ...done], []);
}

export function watchProgress(listener: () => void): () => void {
  return watch(KEY, listener);
}

function keep(done: string[], cleared: string[]): void {
  save(KEY, { version: VERSION, done: [...new Set(done)], cleared: [...new Set(cleared)] });
}
