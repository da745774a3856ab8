import { Moment } from './moment';
import type { Run } from './run';

/** Moves through a run. Going back replays from the start, which is quick and needs no undo code. */
export class Replay {
  readonly run: Run;
  private moment: Moment;

  constructor(run: Run) {
    this.run = run;
    this.moment = new Moment(run.maze);
  }

  /** The moment at a step. It is good until the next seek, which may change it. */
  seek(step: number): Moment {
    const { maze, recording } = this.run;
    const events = Math.min(step, recording.length);
    if (events < this.moment.step) this.moment = new Moment(maze);
    recording.play(this.moment, this.moment.step, events);
    return this.moment;
  }

  /** The last turning point before a step, or the start. */
  turnBefore(step: number): number {
    return this.seek(Math.max(step - 1, 0)).lastTurn;
  }

  /** The first turning point after a step, or the end. */
  turnAfter(step: number): number {
    let next = step + 1;
    while (next < this.run.lastStep && this.seek(next).lastTurn < next) next++;
    return Math.min(next, this.run.lastStep);
  }

  frameAt(step: number): Frame {
    return { run: this.run, moment: this.seek(step), finished: step >= this.run.lastStep };
  }
}

/** What a figure shows at one position of its playhead. */
export interface Frame {
  run: Run;
  moment: Moment;
  /** Whether the playhead is on the outcome, past the last event. */
  finished: boolean;
}
