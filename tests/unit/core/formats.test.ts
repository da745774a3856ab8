import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MazeError, mazeFromRows, mazeToRows } from '../../../src/core';
import { formatRows, parseNumbers } from '../../../src/core/formats/numbers';
import { anyRows, room, rowsOf } from '../../support/mazes';

test('unmarked ends are the top left and the bottom right', () => {
  expect(mazeToRows(mazeFromRows(rowsOf('.#. ...')))).toEqual(rowsOf('S#. ..E'));
});

test('a maze of one cell, which is both ends, survives a round trip', () => {
  const maze = mazeFromRows(rowsOf('S'));
  expect(maze.entrance).toBe(maze.exit);
  expect(mazeFromRows(mazeToRows(maze)).equals(maze)).toBe(true);
});

test('written numbers read back as the same maze', async () => {
  await fc.assert(
    fc.property(anyRows(8), fc.constantFrom(0, 3), (rows, width) => {
      expect(mazeToRows(parseNumbers(formatRows(rows, width)))).toEqual(rows);
    }),
  );
});

test.each([
  ['commas and brackets', '[[8, 1],\n [0, 888]]'],
  ['Windows line ends and blank lines', '\r\n8 1\r\n\r\n0 888\r\n'],
  ['old Mac line ends', '8 1\r0 888'],
  ['tabs, no-break spaces and a byte order mark', '\ufeff8\t1\n0\u00a0888'],
  ['full-width digits and commas', '８，１\n０，８８８'],
])('reads %s', (_, text) => {
  expect(mazeToRows(parseNumbers(text))).toEqual(rowsOf('S. #E'));
});

test.each([
  ['', /nothing to read/],
  ['8 1\n1 l', /Row 1, column 1 holds “l”/],
  ['8 1 1\n00 1\n1 1 1', /Row 1, column 0 holds “00”/],
  ['8 1\n1 88', /Row 1, column 1 holds “88”/],
  ['8 1\n1 1 1\n1 1 1', /Row 0 .* column 2/],
  ['8 1\n8 888', /Row 1, column 0 holds a second 8\./],
  ['0 1\n1 888', /Mark one cell with 8: .* row 0, column 0/],
  ['8 1\n1 0', /Mark one cell with 888: .* row 1, column 1/],
])('names the slip in %j', (text, message) => {
  expect(() => parseNumbers(text)).toThrow(message);
});

test('refuses a maze past the limit', () => {
  expect(() => mazeFromRows(room(1, 4097))).toThrow(/at most 4096/);
  expect(() => parseNumbers(formatRows(room(51, 2)), 50)).toThrow(/at most 50/);
});

test('any text gives a maze or an error with every slot filled', async () => {
  const symbol = fc.constantFrom('0', '1', '1', '8', '888', ' ', ' ', '\n', ',', 'x', '-');
  await fc.assert(
    fc.property(fc.string({ unit: symbol }), (text) => {
      try {
        expect(parseNumbers(text).rows).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(MazeError);
        expect(error.message).not.toMatch(/[{}]/);
      }
    }),
  );
});
