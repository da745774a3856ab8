import { withoutExit } from '../core/edits';
import type { Cell, Maze } from '../core/maze';
import { SOLVERS } from '../core/solvers';
import { Verb } from '../core/tracing/stack';
import type { FrontierMoment } from './families/frontier';
import type { StackMoment } from './families/stack';
import { Replay } from './replay';
import { record } from './run';

/** By cell, the fewest moves from the entrance. A cell that cannot be reached is left out. */
export function distancesIn(maze: Maze): Map<Cell, number> {
  const run = record(withoutExit(maze), SOLVERS['breadth-first']);
  const { cameFrom, counts } = new Replay<FrontierMoment>(run).seek(Infinity);
  const reached = maze
    .mapCells((cell) => cell)
    .flat()
    .filter((cell) => cameFrom.has(cell));
  return new Map(reached.map((cell) => [cell, counts[cell]]));
}

/**
 * For each cell that could be the exit, the moves that backtracking would waste getting there. A
 * search cannot tell where the exit is until it arrives, so one run of each kind covers every cell.
 */
export function detoursOf(maze: Maze): Map<Cell, number> {
  const distances = distancesIn(maze);
  const detours = new Map<Cell, number>();
  const run = record(withoutExit(maze), SOLVERS.backtracking);
  for (const { verb, cell, trail } of new Replay<StackMoment>(run)) {
    if (verb === Verb.advance && trail.length > 1)
      detours.set(cell, trail.length - 1 - (distances.get(cell) as number));
  }
  return detours;
}
