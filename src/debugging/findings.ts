/** What a recording proves to have gone wrong. Nothing here rests on a guess. */
import type { Position } from '../core/maze';
import type { Drawing } from './drawing';
import { RETURNED } from './events';
import type { Rows } from './grids';
import { areAdjacent, shareOfSteps } from './marking';
import type { Repeat } from './repeats';
import { ROUTE_NAMES } from './roles';
import { Call } from './things';

export interface Finding {
  kind: 'wrapped' | 'wall' | 'jump' | 'loop' | 'recursion';
  /** The step that shows it. */
  step: number;
  name?: string;
  cell?: Position;
  previous?: Position;
  /** The earlier step of a repeat. */
  earlier?: number;
}

/** The first negative index into the maze or a table that was read from the far end, with no error. */
function wrapped(drawing: Drawing, finished: boolean): Finding | undefined {
  const { recording, bindings } = drawing;
  let first: Finding | undefined;
  for (const [name, bound] of bindings) {
    for (const thing of new Set(bound.map(({ thing }) => thing))) {
      const indexing =
        thing.kind === 'list' &&
        thing.indexings.find((at) => Math.min(at.row, at.col) < 0 && drawing.cellOf(at));
      if (!indexing || (first && first.step <= indexing.step)) continue;
      const { step, row, col } = indexing;
      // In C, such an index is what ends the run.
      const last = finished ? [] : recording.indexingsAt(recording.length - 1);
      if (
        thing.type !== 'list' &&
        last.some((at) => at.thing === thing && at.row === row && at.col === col)
      )
        continue;
      const rows = drawing.pictureAt(step)?.rows ?? [];
      recording.seek(step);
      if (rows.at(row)?.at(col) !== undefined)
        first = { kind: 'wrapped', step, name, cell: { row, col } };
    }
  }
  return first;
}

/** Whether a jump could be a slide along open cells. */
function isAMove(from: Position, to: Position, isWall: (cell: Position) => boolean): boolean {
  const [down, across] = [to.row - from.row, to.col - from.col];
  if (down !== 0 && across !== 0) return false;
  const length = Math.abs(down + across);
  const between = Array.from({ length }, (_, n) => ({
    row: from.row + n * Math.sign(down),
    col: from.col + n * Math.sign(across),
  }));
  return !between.some(isWall);
}

/** The faults of each route that the program ended with, or that a function returned to its top level. */
function routeFaults(drawing: Drawing): Finding[] {
  const { recording } = drawing;
  const last = recording.length - 1;
  const returns = (drawing.bindings.get(RETURNED) ?? []).filter(
    ({ holder }) => holder instanceof Call && holder.depth <= 2,
  );
  const found: Finding[] = [];
  for (const step of [last, ...returns.slice(-1).map(({ step }) => step)]) {
    const picture = drawing.pictureAt(step);
    const rows: Rows = picture?.rows ?? [];
    const isWall = ({ row, col }: Position): boolean =>
      rows[row]?.[col] !== undefined && drawing.isWall(rows, row, col);
    for (const { names, cells, shape } of picture?.layers ?? []) {
      const name = names.find((name) => ROUTE_NAMES.test(name));
      // A working list may be anything. A route is mostly single moves, and is not everything that was seen.
      if (!name || /track|trace|trail|all|paths|routes/i.test(name) || shape === 'spot') continue;
      const wall =
        drawing.walls.isSure && (shape === 'line' || shape === 'fill') && cells.find(isWall);
      if (wall && !/break|remov|eliminat|bomb/i.test(drawing.source))
        found.push({ kind: 'wall', step, name, cell: wall });
      const isWalk = shape === 'line' && shareOfSteps(cells, areAdjacent) >= 0.5;
      const leaps = cells.flatMap((cell, at) =>
        isWalk && at > 0 && !areAdjacent(cells[at - 1], cell) ? [[cells[at - 1], cell]] : [],
      );
      const [previous, cell] =
        leaps.find(
          ([from, to]) =>
            (from.row !== to.row || from.col !== to.col) && !isAMove(from, to, isWall),
        ) ?? [];
      if (cell && !/portal|teleport/i.test(drawing.source))
        found.push({ kind: 'jump', step, name, cell, previous });
    }
    if (found.length > 0) break;
  }
  return found.filter(
    ({ kind }, place) => found.findIndex((other) => other.kind === kind) === place,
  );
}

export function findingsIn(drawing: Drawing, finished: boolean, repeat?: Repeat): Finding[] {
  const repeated: Finding | undefined = repeat && {
    kind: repeat.isRecursive ? 'recursion' : 'loop',
    step: repeat.steps[1],
    earlier: repeat.steps[0],
  };
  const routes = finished && drawing.maze && !drawing.recording.cut ? routeFaults(drawing) : [];
  return [repeated, drawing.maze && wrapped(drawing, finished), ...routes].filter(
    (finding) => !!finding,
  );
}
