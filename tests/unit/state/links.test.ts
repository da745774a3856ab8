import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromRows, mazeToRows } from '../../../src/core';
import { ALL_EIGHT } from '../../../src/core/directions';
import { readLink, writeLink } from '../../../src/state/links';
import { anyRows, rowsOf, tenByTen } from '../../support/mazes';

test('a version 1 link opens', () => {
  const link = readLink(
    '#v=1&maze=2.2.0.3.N&figure=stack-backtracking%3Abacktracking&nth=1&method=backtracking&order=s.e.w.n&restore=1&from=1&step=2&check=f6aj',
  );
  expect(mazeToRows(link.maze)).toEqual(rowsOf('S# .E'));
  expect(link).toMatchObject({
    figure: 'every-order',
    setup: {
      method: 'backtracking',
      directions: ['south', 'east', 'west', 'north'],
      restoreMarks: true,
      countFrom: 1,
      step: 2,
    },
  });
});

test('a link gives back its maze and setup', async () => {
  const setup = fc.record(
    {
      method: fc.constantFrom('a-star', 'erasing'),
      rival: fc.constant('step-counts'),
      directions: fc.shuffledSubarray([...ALL_EIGHT], { minLength: 4 }),
      restoreMarks: fc.boolean(),
      countFrom: fc.constantFrom(0, 1),
      format: fc.constantFrom('compass', 'triples'),
      step: fc.nat(),
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  await fc.assert(
    fc.property(anyRows(12), setup, (rows, setup) => {
      const link = readLink(writeLink({ maze: mazeFromRows(rows), setup }));
      expect([mazeToRows(link.maze), link.setup]).toEqual([rows, setup]);
    }),
  );
});

const fragment = writeLink({
  maze: tenByTen,
  setup: { method: 'a-star', step: 12 },
  figure: 'a/b:c',
});

test('a link that is cut short or has a letter changed is damaged, never another maze', () => {
  for (let at = 5; at < fragment.length; at++) {
    expect(() => readLink(fragment.slice(0, at))).toThrow('damaged');
    expect(() =>
      readLink(
        `${fragment.slice(0, at)}${fragment[at] === 'q' ? 'r' : 'q'}${fragment.slice(at + 1)}`,
      ),
    ).toThrow('damaged');
  }
});

test('a link gives back any text, and whether it is a question', async () => {
  const texts = fc.dictionary(fc.string(), fc.string({ unit: 'binary' }), {
    noNullPrototype: true,
  });
  await fc.assert(
    fc.property(texts, fc.boolean(), (texts, hidden) => {
      expect(readLink(writeLink({ setup: {}, texts, hidden }))).toEqual({
        setup: {},
        texts,
        hidden,
      });
    }),
  );
});

test('a link survives trailing punctuation and decoding', () => {
  expect(readLink(`${decodeURIComponent(fragment)}).`).maze.equals(tenByTen)).toBe(true);
});

test('a link from a later version says so', () => {
  expect(() => readLink('#v=99&something=else')).toThrow('newer');
});
