// Each program is run just as a reader would copy it, and must take the solver's steps.
import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { example } from '../../src/components/build/examples';
import { mazeFromRows } from '../../src/core';
import { ALL_METHODS } from '../../src/core/all-methods';
import { COMPASS } from '../../src/core/directions';
import { openRoom } from '../../src/core/edits';
import { generate } from '../../src/core/generators';
import { directionsFor } from '../../src/core/method';
import { MISTAKES } from '../../src/core/mistakes';
import { MISTAKES as CURED } from '../../src/core/mistakes/index.ts?cured';
import { searchWith } from '../../src/core/mistakes/search-with';
import { LOCALES } from '../../src/i18n/locales';
import { withComments } from '../../src/listings/comments';
import { cured } from '../../src/listings/cures';
import { litLines, markedLines, withoutMarkers } from '../../src/listings/markers';
import { withMaze } from '../../src/listings/maze-blocks';
import { programNames, programText } from '../../src/listings/programs';
import { record } from '../../src/recording/run';
import { anyRows, mazeOf, sixByFive, tenByTen } from '../support/mazes';
import { shotsOf } from '../support/runs';
import { probed, runAll, SWEEPS } from './probing';
import { MOST_PROBES, TOOLCHAINS } from './toolchains';

const seeded = (await fc.sample(anyRows(4), { numRuns: 8 })).map((rows) => mazeFromRows(rows));
const SMALL = [mazeOf('S#E'), mazeOf('S#. ... .#E'), sixByFive, ...seeded];
const LARGE = [tenByTen, generate('loops', 11, 16, 1), generate('scattered', 12, 9, 2)];
/** In this maze A* meets an old entry of its frontier. */
const WITH_OLD_ENTRIES = mazeOf('S...#. ....#. .#..#. ....#. ....#E');
const EXPONENTIAL = ['all-routes', 'marks-kept', 'late-marks'];
const BACKWARDS = { directions: ['north', 'west', 'south', 'east'] };

function casesFor(name) {
  const mazes = [...SMALL, ...(EXPONENTIAL.includes(name) ? [] : LARGE)];
  if (name in MISTAKES) return [example(`mistakes/${name}`), ...mazes].map((maze) => [maze, {}]);
  if (name === 'a-star') mazes.push(WITH_OLD_ENTRIES);
  return [...mazes.map((maze) => [maze, {}]), [sixByFive, BACKWARDS]];
}

/** Only Python counts a negative index from the far end. To the others it is outside the grid. */
const WITHOUT_WRAPPING = {
  ...MISTAKES['no-lower-bound'],
  search: searchWith(
    (grid, row, col) => row < grid.length && col < grid[0].length && grid[row][col] > 0,
  ),
};

function expectSameSteps(program, run, name, { happened, printed, crashed }) {
  const marked = markedLines(program);
  const steps = [...shotsOf(run, name).all()]
    .slice(1, run.limit ? -1 : undefined)
    .map((shot) => litLines(marked, shot) ?? [`no line for ${shot.marker}`]);
  // The last line with a marker happens once for each such step, and at no other time.
  const decisive = new Set(Object.values(marked).map((lines) => lines.at(-1)));
  const sweeping = new Set(SWEEPS.flatMap((verb) => marked[verb] ?? []));
  const places = [...happened.keys()].filter((place) => decisive.has(happened[place]));
  const distinct = places.filter(
    (place, n) => !sweeping.has(happened[place]) || happened[place] !== happened[places[n - 1]],
  );
  const lines = distinct.map((place) => happened[place]);
  const endless = run.limit === 'loop';
  expect(endless ? lines.slice(0, steps.length) : lines).toEqual(steps.map((lit) => lit.at(-1)));
  // Every other lit line ran, between the steps on either side.
  steps.forEach((lit, n) => {
    const around = happened.slice(distinct[n - 1] ?? 0, distinct[n + 1]);
    expect(around).toEqual(expect.arrayContaining(lit));
  });

  if (endless) return expect(crashed || happened.length === MOST_PROBES).toBe(true);
  expect(crashed).toBe(!!run.limit);
  if (crashed) return;
  const cells = [...printed.matchAll(/\((-?\d+), (-?\d+)\)/g)].map(([, row, col]) =>
    run.maze.cellAt((+row + run.maze.rows) % run.maze.rows, (+col + run.maze.cols) % run.maze.cols),
  );
  if (marked.countRoute) expect(printed).toBe(String(run.routes));
  else if (run.outcome === 'no-route') expect(printed).toBe('no route');
  else expect(cells).toEqual(run.route);
  if (marked.stuck && !(name in MISTAKES)) expect(printed).toMatch(new RegExp(`${run.outcome}$`));
}

function expectAgreement(text, language, name, method) {
  const cases = casesFor(name);
  const programs = cases.map(([maze, options]) =>
    withMaze(text, language, maze, directionsFor(method, options)),
  );
  const results = runAll(
    programs.map((program) => probed(program, language)),
    language,
  );
  expect(results).toHaveLength(cases.length);
  cases.forEach(([maze, options], n) =>
    expectSameSteps(programs[n], record(maze, method, options), name, results[n]),
  );
}

describe.each(Object.keys(TOOLCHAINS))('in %s', (language) => {
  const copied = (name, maze, comments = {}) =>
    withComments(
      withoutMarkers(withMaze(programText(name, language), language, maze, COMPASS)),
      comments,
    );

  test('there is every program that Python has', () => {
    expect(programNames(language)).toEqual(programNames('python'));
  });

  for (const name of programNames('python').filter((name) => name !== 'basics')) {
    test(`${name} takes the solver's steps`, () => {
      const wraps = name !== 'no-lower-bound' || language === 'python';
      const method = wraps ? ALL_METHODS[name] : WITHOUT_WRAPPING;
      expectAgreement(programText(name, language), language, name, method);
    });
    if (name in MISTAKES)
      test(`${name}, with its cure, takes the cured solver's steps`, () => {
        expectAgreement(cured(programText(name, language)), language, name, CURED[name]);
      });
  }

  test('the basics give the open neighbours, and the length of a corridor', () => {
    const [{ printed }] = runAll([programText('basics', language)], language);
    expect(printed.split(/\s*\n/)).toEqual(['(0, 1)', '2']);
  });

  test.each([
    ['step-counts', 32],
    ['recursive-backtracking', 50],
  ])('%s, in Chinese, finishes in an open room of side %i', (name, side) => {
    const room = openRoom(side);
    // From this corner, the search snakes through nearly every cell.
    const maze = room.withEnds({ exit: [room.cellAt(1, 0)] });
    const [result] = runAll([copied(name, maze, LOCALES['zh-cn'].widgets.comments)], language);
    expect(result).toMatchObject({ crashed: false, printed: expect.stringMatching(/\(1, 0\)$/) });
  });
});

test('A* is tried on a maze where it skips an old entry', () => {
  const shots = [...shotsOf(record(WITH_OLD_ENTRIES, ALL_METHODS['a-star']), 'a-star').all()];
  expect(shots.map(({ marker }) => marker)).toContain('take');
});

test('the basics run in TypeScript too', () => {
  const printed = execFileSync(process.execPath, ['content/programs/basics.ts'], {
    encoding: 'utf8',
  });
  expect(JSON.parse(printed)).toEqual([[[0, 1]], 2, 3]);
});
