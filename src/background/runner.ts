import { wrap, type Remote } from 'comlink';
import type { Work } from './maze.worker';

export { proxy } from 'comlink';

/** How long a job may hold up one that replaces it before its worker is ended, in milliseconds. */
const PATIENCE = 500;

/** `fresh` tells a job that the worker has just started, and so remembers nothing. */
type Job = (work: Remote<Work>, fresh: boolean) => Promise<void>;

/** One worker doing one job at a time. Of the jobs that wait, only the newest is kept. */
export class Runner {
  private worker?: { thread: Worker; work: Remote<Work> };
  private busy = false;
  private next?: Job;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly onFailure: (loading: boolean) => void;

  /** `onFailure` is called if the worker cannot be loaded, or a job throws, as when memory runs out. */
  constructor(onFailure: (loading: boolean) => void) {
    this.onFailure = onFailure;
  }

  /** With `replaces`, the job in hand is of no more use, and is not waited for long. */
  run(job: Job, replaces: boolean = true): void {
    this.next = job;
    if (!this.busy) return this.begin();
    if (!replaces) return;
    this.timer ??= setTimeout(() => {
      this.end();
      this.begin();
    }, PATIENCE);
  }

  cancel(): void {
    this.next = undefined;
    this.end();
  }

  private end(): void {
    this.worker?.thread.terminate();
    this.worker = undefined;
    this.rest();
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.busy = false;
  }

  private begin(): void {
    const job = this.next;
    if (!job) return;
    this.next = undefined;
    this.busy = true;
    const fail = (loading: boolean): void => {
      this.cancel();
      this.onFailure(loading);
    };
    const fresh = !this.worker;
    if (!this.worker) {
      const thread = new Worker(new URL('./maze.worker.ts', import.meta.url), { type: 'module' });
      thread.onerror = () => fail(fresh);
      this.worker = { thread, work: wrap<Work>(thread) };
    }
    job(this.worker.work, fresh).then(
      () => {
        this.rest();
        this.begin();
      },
      () => fail(false),
    );
  }
}
