import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromRows } from '../../../src/core';
import { Verb } from '../../../src/core/tracing/frontier';
import { detoursOf } from '../../../src/recording/detours';
import { anyRows, expected, tenByTen } from '../../support/mazes';
import { replayOf } from '../../support/runs';

test.each(['breadth-first', 'stacked-frontier', 'a-star', 'dijkstra', 'late-marks'])(
  '%s always takes the cell that is listed first, and its peak is the longest list',
  async (name) => {
    await fc.assert(
      fc.property(anyRows(name === 'late-marks' ? 5 : 9), (rows) => {
        const replay = replayOf(mazeFromRows(rows), name);
        let [listed, longest] = [[], 0];
        for (const { verb, cell, waiting } of replay) {
          if (verb === Verb.visit || verb === Verb.take) expect(listed[0].cell).toBe(cell);
          listed = waiting;
          longest = Math.max(longest, waiting.length);
        }
        expect(replay.run.peak).toBe(longest);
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
