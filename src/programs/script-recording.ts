import type { Position } from '../core/maze';
import type { GridEvent, News, Steps } from './messages';

export interface GridState {
  /** The list as it was when it last appeared whole, and as it is now. */
  first: string[][];
  rows: string[][];
  lastChanged?: Position;
}

/** A script's run, put together from what its worker sends. Step n is just before its n-th line. */
export class ScriptRecording {
  printed = '';
  cut = false;
  private readonly steps: number[] = [];
  private readonly calls: Steps['calls'] = [];
  private readonly grids = new Map<string, GridEvent[]>();

  get length(): number {
    return this.steps.length / 3;
  }

  add(news: News): void {
    if (news.type === 'printed') this.printed += news.text;
    if (news.type !== 'steps') return;
    this.cut = news.cut;
    for (const number of news.steps) this.steps.push(number);
    for (const call of news.calls) this.calls.push(call);
    for (const event of news.grids) {
      if (!this.grids.get(event[1])?.push(event)) this.grids.set(event[1], [event]);
    }
  }

  lineAt(step: number): number | undefined {
    return this.steps[3 * step];
  }

  printedAt(step: number): string {
    return this.printed.slice(0, this.steps[3 * step + 2]);
  }

  /** The open calls, the newest first, each with the line that it has reached. */
  stackAt(step: number): { label: string; line: number }[] {
    const stack = [];
    for (let [line, call = -1] = this.steps.slice(3 * step, 3 * step + 2); call >= 0;) {
      stack.push({ label: this.calls[call][2], line });
      [call, line] = this.calls[call];
    }
    return stack;
  }

  /** The names of the program's 2-D lists, the one that changes most first. */
  gridNames(): string[] {
    return [...this.grids].sort((a, b) => b[1].length - a[1].length).map(([name]) => name);
  }

  gridAt(name: string, step: number): GridState | undefined {
    let state: GridState | undefined;
    for (const event of this.grids.get(name) ?? []) {
      if (event[0] > step) break;
      if (event.length === 3) state = { first: event[2], rows: event[2].map((row) => [...row]) };
      else if (state) {
        const [, , row, col, value] = event;
        state.rows[row][col] = value;
        state.lastChanged = { row, col };
      }
    }
    return state;
  }
}
