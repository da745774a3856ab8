/** The steps that a reader may want to go to. */
import type { Position } from '../core/maze';
import { plainCell } from './cells';
import type { Drawing } from './drawing';
import { writesTo } from './grids';
import type { ProgramRecording } from './recording';
import { firstFrom, isKind, type Thing, type Value } from './things';

function firstAfter(
  recording: ProgramRecording,
  step: number,
  test: (step: number) => boolean,
): number {
  let next = step + 1;
  while (next < recording.length - 1 && !test(next)) next++;
  return Math.min(next, recording.length - 1);
}

/** The next line of this call, or of its caller, whatever is called on the way. */
export function stepOver(recording: ProgramRecording, step: number): number {
  const { calls } = recording;
  return firstAfter(
    recording,
    step,
    (next) => calls[next] === calls[step] || calls[next].depth < calls[step].depth,
  );
}

export function stepOut(recording: ProgramRecording, step: number): number {
  const { calls } = recording;
  return firstAfter(recording, step, (next) => calls[next].depth < calls[step].depth);
}

/** The step whose line printed the character at an offset, or the last if that came after the cut. */
export function stepThatPrinted(recording: ProgramRecording, offset: number): number {
  const after = recording.printedBefore.findIndex((length) => length > offset);
  return after < 0 ? recording.length - 1 : Math.max(after - 1, 0);
}

/** Whether a step changed how many of a list's entries pass a test. A heap also moves entries that stay. */
function netChange({ changes }: Thing, step: number, test: (value?: Value) => boolean): boolean {
  const made = changes.slice(firstFrom(changes, step), firstFrom(changes, step + 1));
  const gained = made.flatMap(({ added, item }) => added ?? [item]).filter(test);
  return gained.length !== made.flatMap(({ removed, old }) => removed ?? [old]).filter(test).length;
}

/** Each step whose line indexes a cell, writes on it, or puts it in a variable that gathers cells. */
export function stepsTouching(drawing: Drawing, cell: Position): number[] {
  const { recording, bindings, roles } = drawing;
  const isIt = (other?: Position): boolean => other?.row === cell.row && other.col === cell.col;
  const steps = new Set<number>();
  recording.seek(Infinity);
  const seen = new Set<Thing>();
  for (const [name, role] of roles) {
    for (const { thing } of bindings.get(name) ?? []) {
      if (seen.has(thing)) continue;
      seen.add(thing);
      for (const indexing of thing.indexings)
        if (isIt(drawing.cellOf(indexing))) steps.add(indexing.step);
      if (role.kind === 'table') {
        for (const { step, row, col } of role.fields.flatMap((field) => writesTo({ thing, field })))
          if (isIt({ row: row - role.offset, col: col - role.offset })) steps.add(step - 1);
      } else if (role.kind === 'cells') {
        // An entry that is changed in place may have been another cell at the time.
        const holds = (value?: Value): boolean =>
          isIt(role.read(value)) &&
          !(isKind(value, 'list') && value.changes.length > 0 && !plainCell(value.items[0]));
        for (const { step, added, removed, item, old, key, addedKeys } of thing.changes) {
          const isPut =
            thing.kind === 'map'
              ? (addedKeys ?? [key]).some(holds)
              : thing.kind === 'set' && (added ?? [item]).some(holds);
          if (
            isPut ||
            (thing.kind === 'list' &&
              [...(added ?? [item]), ...(removed ?? [old])].some(holds) &&
              netChange(thing, step, holds))
          )
            steps.add(step - 1);
        }
      }
    }
  }
  return [...steps].sort((a, b) => a - b);
}
