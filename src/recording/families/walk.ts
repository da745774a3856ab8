import { symbolAt } from '../../core/formats/rows';
import type { Cell } from '../../core/maze';
import type { Values } from '../../core/template';
import type { Value } from '../../core/tracing/trace';
import { Verb } from '../../core/tracing/walk';
import { Mark, type Scene, type View } from '../../drawing/scene';
import { Moment, NONE, shown, type FamilyView } from '../moment';

export class WalkMoment extends Moment {
  readonly trail: Cell[] = [];
  private readonly written = new Map<Cell, number>();

  get previous(): Cell {
    return this.trail.at(-2) ?? NONE;
  }

  protected act(verb: number, cell: Cell, value?: Value): void {
    if (verb === Verb.erase) {
      this.marks[cell] = Mark.erased;
      // A large maze shows no numbers, and so only the latest is needed, for its sentence.
      if (!this.run.recording.detailed) this.written.clear();
      this.written.set(cell, value as number);
    } else if (verb === Verb.retreat) {
      this.trail.pop();
      this.moveTo(this.trail.at(-1) ?? NONE);
    } else {
      if (verb === Verb.wander && (value as number) > 0) this.lastTurn = this.step;
      this.trail.push(cell);
      this.visits++;
      this.moveTo(cell);
    }
  }

  sentence(): string {
    if (this.verb === Verb.erase) return 'erase';
    if (this.verb === Verb.retreat) return 'retreat';
    if (this.visits === 1) return 'begin';
    return this.lastTurn === this.step ? 'walkAgain' : 'walk';
  }

  values(): Values {
    return { value: shown(this.written.get(this.cell) ?? NaN) };
  }

  lines(): Scene['lines'] {
    return { trail: this.trail };
  }

  decorate({ maze, labels }: Scene, view: View): void {
    if (view !== 'numbers') return;
    maze.mapCells((cell) => labels.set(cell, symbolAt(maze, cell)));
    this.written.forEach((value, cell) => labels.set(cell, shown(value)));
  }
}

export const walk: FamilyView = {
  Moment: WalkMoment,
  draws: { erase: ['erased'] },
  usual: () => ({}),
};
