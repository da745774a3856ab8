import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromRows } from '../../../src/core';
import { LOCALES } from '../../../src/i18n/locales';
import { anyRows, mazeOf, sealedRoom, sixByFive, tenByTen } from '../../support/mazes';
import { replayOf, shotsFor, shotsOf, SOUND_METHODS } from '../../support/runs';

/** The sentence for each move, and by default for the end. */
function story(maze, name, options?) {
  const at = shotsFor(maze, name, options);
  return (move?) => at.move(move).sentence;
}

test('backtracking says why it passed over a direction, and not ones tried long ago', () => {
  const at = story(tenByTen, 'backtracking');
  expect(at(2)).toBe('Go east to (1,2) and push it.');
  expect(at(3)).toBe('Go south to (2,2) and push it (east is a wall).');
  expect(at(11)).toBe('Go west to (1,5) and push it (east is a wall and south is marked).');
  expect(at(13)).toBe('(1,4) has nothing left to try: pop it and fall back to (1,5).');
  expect(at(21)).toBe('Go west to (3,1) and push it (south is a wall).');
  expect(at()).toBe('Reached the exit in 16 moves.');
});

test('step counts speak in padded coordinates', () => {
  const at = story(sixByFive, 'step-counts');
  const all = Array.from({ length: 70 }, (_, step) => at(step));
  expect(all[4]).toContain('entrance, (1,1)');
  expect(all).toContain('Go east and lower (2,5) from 13 to 11: this way is shorter.');
});

test('each way of ending is named', () => {
  expect(story(tenByTen, 'forgetful')()).toMatch(/loop.*between \(3,3\) and \(3,4\)/);
  expect(story(tenByTen, 'erasing')()).toMatch(/^Stuck at \(1,4\) after 11 moves/);
  expect(story(mazeOf('S#E'), 'step-counts')()).toMatch(/^No route/);
  expect(story(mazeOf('SE'), 'backtracking')()).toBe('Reached the exit in 1 move.');
  const endless = story(mazeFromRows(sealedRoom(6)), 'backtracking', { restoreMarks: true });
  expect(endless()).toMatch(/^Gave up .* 200,000 visits/);
});

test.each(Object.keys(LOCALES))(
  'every step of every method has a whole sentence in %s',
  async (locale) => {
    await fc.assert(
      fc.property(
        anyRows(4),
        fc.constantFrom(...SOUND_METHODS),
        fc.boolean(),
        fc.boolean(),
        (rows, name, restoreMarks, isEdited) => {
          const run = replayOf(mazeFromRows(rows), name, { restoreMarks }).run;
          const at = shotsOf(run, name, { locale, isEdited });
          for (const step of [...Array(150).keys(), Infinity])
            expect(at(step).sentence).not.toMatch(/[{}?]|undefined|NaN|\(-|,-/);
        },
      ),
    );
  },
);

test('each direction is seen to fail, and is crossed off as it does', () => {
  const at = shotsFor(tenByTen, 'backtracking', {}, { panels: ['stack'] });
  const entered = at.player.stepAt({ step: 12 });
  const told = [0, 1, 2, 3, 4, 5].map((looks) => {
    const { sentence, panels, marker, scene } = at(entered + looks);
    return [
      sentence,
      panels[0].entries[0].detail,
      marker,
      scene.tried && tenByTen.positionOf(scene.tried),
    ];
  });
  expect(told).toEqual([
    [
      'Go west to (1,4) and push it (east is marked and south is marked).',
      'E S W N',
      'advance',
      undefined,
    ],
    ['From (1,4), east is marked.', 'S W N', 'seen', { row: 1, col: 5 }],
    ['From (1,4), south is marked.', 'W N', 'seen', { row: 2, col: 4 }],
    ['From (1,4), west is a wall.', 'N', 'blocked', { row: 1, col: 3 }],
    ['From (1,4), north is a wall.', '', 'blocked', { row: 0, col: 4 }],
    ['(1,4) has nothing left to try: pop it and fall back to (1,5).', 'N', 'retreat', undefined],
  ]);
});
