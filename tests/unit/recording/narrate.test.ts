import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromRows } from '../../../src/core';
import { METHODS } from '../../../src/core/demos';
import { languageIn } from '../../../src/i18n/language';
import { LOCALES } from '../../../src/i18n/locales';
import { narrate, scriptFor } from '../../../src/recording/narrate';
import { anyRows, mazeOf, sealedRoom, sixByFive, tenByTen } from '../../support/mazes';
import { replayOf } from '../../support/runs';

const english = languageIn('en');

function story(maze, name, options?, language = english) {
  const replay = replayOf(maze, name, options);
  return (step = replay.run.lastStep) =>
    narrate(replay.frameAt(step), scriptFor(name, language), language);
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
    const language = languageIn(locale);
    const method = fc.constantFrom(...Object.keys(METHODS));
    await fc.assert(
      fc.property(anyRows(4), method, fc.boolean(), (rows, name, restoreMarks) => {
        const at = story(mazeFromRows(rows), name, { restoreMarks }, language);
        for (let step = 0; step < 80; step++)
          expect(at(step)).not.toMatch(/[{}]|undefined|NaN|\(-|,-/);
      }),
    );
  },
);
