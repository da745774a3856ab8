import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromRows } from '../../../src/core';
import { Verb } from '../../../src/core/tracing/trace';
import { detoursOf } from '../../../src/recording/detours';
import { waiting } from '../../../src/recording/frontier';
import { anyRows, expected, tenByTen } from '../../support/mazes';
import { replayOf } from '../../support/runs';

test.each([
  ['breadth-first', 'queue'],
  ['stacked-frontier', 'pile'],
  ['a-star', 'ranking'],
])(
  '%s always takes the cell that is listed first, and its peak is the longest list',
  async (name, discipline) => {
    await fc.assert(
      fc.property(anyRows(9), (rows) => {
        const replay = replayOf(mazeFromRows(rows), name);
        const { recording } = replay.run;
        const lists = Array.from({ length: recording.length + 1 }, (_, step) =>
          waiting(replay.frameAt(step), discipline),
        );
        for (const step of recording.stepsWith([Verb.visit])) {
          expect(lists[step - 1][0]).toBe(recording.cellAt(step - 1));
        }
        expect(recording.peak).toBe(Math.max(...lists.map(({ length }) => length)));
      }),
    );
  },
);

test('the detour map agrees with moving the exit to every cell', () => {
  const wasted = expected.tenByTen.everyExit.map(({ exit, moves, shortestMoves }) => [
    tenByTen.cellAt(...exit),
    moves - shortestMoves,
  ]);
  expect(detoursOf(tenByTen)).toEqual(new Map(wasted));
});
