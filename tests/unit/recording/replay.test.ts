import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromRows } from '../../../src/core';
import { ALL_METHODS } from '../../../src/core/all-methods';
import { runMethod } from '../../../src/core/method';
import { anyRows, expected, sealedRoom, sixByFive, tenByTen } from '../../support/mazes';
import { replayOf, shotsFor, SOUND_METHODS } from '../../support/runs';

const anyMethod = fc.constantFrom(...SOUND_METHODS);

test('a step looks the same however the playhead came to it', async () => {
  await fc.assert(
    fc.property(
      anyRows(4),
      anyMethod,
      fc.array(fc.nat(60)),
      fc.nat(60),
      (rows, name, seeks, step) => {
        const maze = mazeFromRows(rows);
        const shown = { view: 'counts', panels: ['stack'] };
        const wandering = shotsFor(maze, name, {}, shown);
        for (const to of seeks) wandering(to);
        expect(wandering(step)).toEqual(shotsFor(maze, name, {}, shown)(step));
      },
    ),
  );
});

test('a recorded run agrees with a silent one', async () => {
  await fc.assert(
    fc.property(anyRows(5), anyMethod, (rows, name) => {
      const maze = mazeFromRows(rows);
      const replay = replayOf(maze, name);
      expect(runMethod(maze, ALL_METHODS[name])).toMatchObject({
        outcome: replay.run.outcome,
        route: replay.run.route,
        visits: replay.seek(Infinity).visits,
      });
    }),
  );
});

test('a recording of many chunks replays whole', () => {
  const replay = replayOf(mazeFromRows(sealedRoom(5)), 'backtracking', { restoreMarks: true });
  expect(replay.seek(Infinity)).toMatchObject({ visits: 153_745, trail: [] });
});

test('at the exit the stack is the route', () => {
  const { trail } = replayOf(tenByTen, 'backtracking').seek(Infinity);
  expect(trail).toEqual(
    expected.tenByTen.backtrackingRoute.map(([row, col]) => tenByTen.cellAt(row, col)),
  );
});

test('the turning points of step counts are its lowerings, in both directions', () => {
  const replay = replayOf(sixByFive, 'step-counts');
  const { lastStep } = replay.run;
  const forwards = [];
  const backwards = [];
  for (let step = replay.turnAfter(0); step < lastStep; step = replay.turnAfter(step))
    forwards.push(step);
  for (let step = replay.turnBefore(lastStep); step > 0; step = replay.turnBefore(step))
    backwards.unshift(step);
  expect(forwards.map((step) => replay.seek(step).replaced)).toEqual([
    13, 13, 14, 15, 12, 11, 8, 9, 7,
  ]);
  expect(backwards).toEqual(forwards);
});

test('the place that a link gives for a step leads back to that step', async () => {
  await fc.assert(
    fc.property(anyRows(4), anyMethod, fc.nat(90), (rows, name, wanted) => {
      const at = shotsFor(mazeFromRows(rows), name);
      const step = Math.min(wanted, at.player.summary.last);
      expect(at.player.stepAt(at(step).place)).toBe(step);
    }),
  );
});
