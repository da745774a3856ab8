import { describe, expect, test } from 'vitest';
import { listing } from '../../src/components/build/listings';
import { MISTAKES } from '../../src/core/mistakes';
import { LISTING_LANGUAGES } from '../../src/listings/languages';
import { regionNames } from '../../src/listings/programs';
import { sourceText } from '../../src/listings/sources';
import { litLines, markedLines, withoutMarkers } from '../../src/listings/markers';
import { mazeOf, sixByFive, tenByTen } from '../support/mazes';
import { shotsFor, SOUND_METHODS } from '../support/runs';

// Dijkstra's is the listing of A*.
describe.each(SOUND_METHODS.filter((name) => name !== 'dijkstra'))('the listing of %s', (name) => {
  const text = sourceText(name);

  test('is a named function', () => {
    expect(text).toMatch(/^export function \w+\(/m);
  });

  test('has a line to light at every step of the search', () => {
    const marked = markedLines(text);
    for (const maze of [tenByTen, sixByFive, mazeOf('S#E')]) {
      const unlit = [...shotsFor(maze, name).all()]
        .slice(1)
        .filter((shot) => !litLines(marked, shot));
      expect(unlit.map(({ marker }) => marker)).toEqual([]);
    }
  });
});

test.each([
  ['backtracking', 'retreat', 'stack.pop();', 'trace.retreat('],
  ['backtracking', 'advance', 'marked.add(cell);', 'trace.advance('],
  ['backtracking', 'blocked', 'top.tried++', '!maze.isOpen(next)'],
  ['backtracking', 'seen', 'top.tried++', 'marked.has(next)'],
  ['erasing', 'erase', 'grid[here] = -8;', 'trace.erase('],
  ['step-counts', 'write', 'table[row][col] = steps;', 'trace.write('],
  ['breadth-first', 'visit', 'frontier.take();', 'trace.visit(here);'],
])('in %s, %s lights from %s to %s', async (name, verb, first, last) => {
  const lines = sourceText(name).split('\n');
  const lit = markedLines(sourceText(name))[verb].map((line) => lines[line]);
  expect([lit[0], lit.at(-1)]).toEqual([
    expect.stringContaining(first),
    expect.stringContaining(last),
  ]);
});

test('any language can carry markers, and text that only looks like one stays', () => {
  const code = [
    'stack.pop()  # a dead end @retreat',
    'x = 1; // @a @b-c',
    'y = p @ q',
    'mail("a @b")',
  ];
  expect(markedLines(code.join('\n'))).toEqual({ retreat: [0], a: [1], 'b-c': [1] });
  expect(withoutMarkers(code.join('\n')).split('\n')).toEqual([
    'stack.pop()  # a dead end',
    'x = 1;',
    ...code.slice(2),
  ]);
});

test('restoring marks differs from backtracking by the unmarking alone', () => {
  const [keeping, restoring] = ['backtracking', 'restoring-marks'].map((name) =>
    sourceText(name).split('\n').slice(1),
  );
  expect(restoring.filter((line) => !line.includes('unmark'))).toEqual(keeping);
});

test('the stacked search differs from breadth-first search by its container alone', () => {
  const [queued, stacked] = ['breadth-first', 'stacked-frontier'].map((name) =>
    sourceText(name).split('\n').slice(2).join('\n'),
  );
  expect(stacked).toBe(queued.replace('CellQueue', 'CellStack'));
});

test('the unguarded search differs from the real one by the guard alone', () => {
  const [real, unguarded] = ['step-counts', 'unguarded-step-counts'].map((name) =>
    sourceText(name).split('\n').slice(1),
  );
  expect(unguarded).toHaveLength(real.length);
  expect(real.filter((line, index) => line !== unguarded[index])).toEqual([
    expect.stringContaining('// the guard'),
  ]);
});

describe.each(LISTING_LANGUAGES)('in %s', (language) => {
  test.each(regionNames('python'))(
    '%s is listed with no marker or region showing',
    async (name) => {
      const { lines, marked } = await listing(name, 'zh-cn', language);
      expect(lines.join('')).not.toMatch(/@|region/);
      expect(Math.max(-1, ...Object.values(marked).flat())).toBeLessThan(lines.length);
      expect(lines.filter((line) => line.startsWith('<ins'))).toHaveLength(+(name in MISTAKES));
    },
  );
});
