import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MISTAKES } from '../../src/core/mistakes';
import { MISTAKES as CURED } from '../../src/core/mistakes/index.ts?cured';
import { example } from '../../src/components/build/examples';
import { sourceText } from '../../src/listings/sources';
import { mazeFromRows } from '../../src/core';
import { SOLVERS } from '../../src/core/solvers';
import { diagnose } from '../../src/practice/diagnose';
import { record } from '../../src/recording/run';
import { anyRows, mazeOf } from '../support/mazes';
import { shotsFor } from '../support/runs';

/** What the lesson says that each mistake does. */
const SYMPTOMS = {
  'no-marks': 'loop',
  'direction-unsaved': 'loop',
  'direction-missing': 'missed',
  'diagonals-overlooked': 'missed',
  'end-misplaced': 'missed',
  'marks-kept': 'miscounted',
  'late-marks': 'repeats',
  'too-deep': 'depth',
  'dead-ends-kept': 'jump',
  'wrong-end-popped': 'start',
  'wrong-end-taken': 'longer',
  'row-col-swapped': 'wall',
  'no-lower-bound': 'jump',
  'wall-misread': 'missed',
  'success-ignored': 'missed',
  'stale-marks': 'missed',
  'no-route-unchecked': 'invented',
};

const faultOf = (maze, method) => diagnose(maze, record(maze, method), method).fault;

/** Every maze that has exactly this many cells. */
function* mazesOf(cells) {
  const fillings = (count) =>
    count === 0
      ? ['']
      : fillings(count - 1).flatMap((rest) => [...'#.SE'].map((symbol) => symbol + rest));
  for (const symbols of fillings(cells).filter((text) =>
    /^[#.]*(S[#.]*E|E[#.]*S)[#.]*$/.test(text),
  )) {
    for (let cols = 1; cols <= cells; cols++) {
      if (cells % cols === 0) yield mazeOf(symbols.match(new RegExp(`.{${cols}}`, 'g')).join(' '));
    }
  }
}

describe.each(Object.keys(MISTAKES))('%s', (name) => {
  const maze = example(`mistakes/${name}`);

  test('fails on its maze as the lesson says, where the real solvers pass', () => {
    expect(faultOf(maze, MISTAKES[name])).toBe(SYMPTOMS[name]);
    expect(faultOf(maze, SOLVERS.backtracking)).toBeUndefined();
    expect(faultOf(maze, { ...SOLVERS['breadth-first'], wants: 'shortest' })).toBeUndefined();
  });

  test('has no smaller maze with that symptom', () => {
    const smaller = Array.from({ length: maze.rows * maze.cols }, (_, cells) => [
      ...mazesOf(cells),
    ]).flat();
    expect(smaller.map((maze) => faultOf(maze, MISTAKES[name]))).not.toContain(SYMPTOMS[name]);
  });

  test('is cured by its one line', async () => {
    expect(sourceText(name).match(/\/\/ (Missing|Should be):/g)).toHaveLength(1);
    // A larger room can have more routes than a figure may count.
    await fc.assert(
      fc.property(anyRows(MISTAKES[name].wants === 'count' ? 4 : 6), (rows) => {
        expect(faultOf(mazeFromRows(rows), CURED[name])).toBeUndefined();
      }),
    );
  });

  test('can be run and narrated on any maze that the reader draws', async () => {
    await fc.assert(
      fc.property(anyRows(5), fc.nat(40), (rows, step) => {
        expect(shotsFor(mazeFromRows(rows), name)(step).sentence).not.toMatch(
          /[{}]|undefined|\(-|,-/,
        );
      }),
    );
  });
});

test('swapping row and column crashes on a wider maze', () => {
  expect(faultOf(mazeOf('S#. ..E'), MISTAKES['row-col-swapped'])).toBe('crash');
});
