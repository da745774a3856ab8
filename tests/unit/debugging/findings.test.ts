import { expect, test } from 'vitest';
import { exerciseFile } from '../../../src/components/build/exercises';
import { Drawing } from '../../../src/debugging/drawing';
import { findingsIn } from '../../../src/debugging/findings';
import { repeatIn } from '../../../src/debugging/repeats';
import { recorded } from '../../support/programs';

const MAZE = 'maze = ["....", ".##.", "...."]\n';

function found(code) {
  const { recording, failure } = recorded(code);
  return findingsIn(new Drawing(recording, code), !failure, failure && repeatIn(recording));
}

test.each([
  ['r = 0\nmaze[r - 1][2]', { kind: 'wrapped', name: 'maze', cell: { row: -1, col: 2 } }],
  ['path = [(0, 0), (0, 1), (1, 1), (2, 1)]', { kind: 'wall', cell: { row: 1, col: 1 } }],
  [
    'path = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]',
    { kind: 'jump', previous: { row: 0, col: 2 }, cell: { row: 1, col: 0 } },
  ],
  // These print, so that they are stopped soon.
  ['c = 0\nwhile c < 3:\n    c = 1 - c\n    print(c)', { kind: 'loop' }],
  ['def go(c):\n    go(1 - c)\ngo(0)', { kind: 'recursion' }],
])('%j is pointed out', (code, finding) => {
  expect(found(MAZE + code)).toMatchObject([finding]);
});

test.each([
  ['a corner that is asked for by -1', 'maze[-1][-1]'],
  ['a right route', 'path = [(0, 0), (1, 0), (2, 0), (2, 1)]'],
  ['diagonal moves', 'path = [(0, 1), (1, 0), (2, 1)]'],
  ['a slide', 'path = [(2, 0), (1, 0), (0, 0), (0, 3)]'],
  ['cells in the order of their visits', 'seen = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]'],
  ['a loop that counts', 'c = 0\nwhile True:\n    c += 1\n    print(c)'],
  ['a long for loop', 'for _ in [0] * 30000:\n    print()'],
  ['a loop that rolls dice', 'import random\nwhile random.random() < 2:\n    print()'],
  ['a loop over an iterator', 'it = iter([1] * 30000)\nwhile next(it):\n    print()'],
  ['a loop that watches the clock', 'import time\nwhile time.time() > 0:\n    print()'],
  ['recursion that is only deep', 'def go(c):\n    if c < 5000: go(c + 1)\ngo(0)'],
])('nothing is said of %s', { timeout: 30_000 }, (_, code) => {
  expect(found(MAZE + code)).toEqual([]);
});

test('nothing is said of the example', () => {
  expect(found(exerciseFile('homework.py'))).toEqual([]);
});
