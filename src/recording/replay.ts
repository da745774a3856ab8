import { familyViewOf } from './families';
import type { Moment } from './moment';
import type { Cursor } from './recording';
import type { Run } from './run';

/** Moves through a run. Going back replays from the start, which is quick and needs no undo code. */
export class Replay<Kind extends Moment = Moment> {
  readonly run: Run;
  private state?: { moment: Kind; cursor: Cursor };

  constructor(run: Run) {
    this.run = run;
  }

  /** The moment at a step. It is good until the next seek, which may change it. */
  seek(step: number): Kind {
    const { run } = this;
    if (!this.state || step < this.state.moment.step) {
      const moment = new (familyViewOf(run.method).Moment)(run) as Kind;
      this.state = { moment, cursor: { event: 0, word: 0 } };
    }
    run.recording.play(this.state.moment, this.state.cursor, step);
    return this.state.moment;
  }

  /** Each step's moment in turn. */
  *[Symbol.iterator](): Generator<Kind> {
    for (let step = 1; step < this.run.lastStep; step++) yield this.seek(step);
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
}
