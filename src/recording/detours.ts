import { withoutExit } from '../core/edits';
import type { Cell, Maze } from '../core/maze';
import { SOLVERS } from '../core/solvers';
import { Verb } from '../core/tracing/trace';
import { Replay } from './replay';
import { record } from './run';

/**
 * For each cell that could be the exit, the moves that backtracking would waste getting there. A
 * search cannot tell where the exit is until it arrives, so one run of each kind covers every cell.
 */
export function detoursOf(maze: Maze): Map<Cell, number> {
  const endless = withoutExit(maze);
  const distances = new Replay(record(endless, SOLVERS['breadth-first'])).seek(Infinity).counts;
  const replay = new Replay(record(endless, SOLVERS.backtracking));
  const arrivals = replay.run.recording.stepsWith([Verb.advance]).slice(1);
  return new Map(
    arrivals.map((step) => {
      const { cell, trail } = replay.seek(step);
      return [cell, trail.length - 1 - distances.get(cell)];
    }),
  );
}
