import * as fc from 'fast-check';
import { mazeFromRows } from '../../src/core';
import expected from '../fixtures/expected.json' with { type: 'json' };
import { EIGHT } from './reference';

export { expected };

export const tenByTen = mazeFromRows(expected.tenByTen.rows);

export const sixByFive = mazeFromRows(
  withMark(expected.sixByFive.rows, expected.sixByFive.exit, 888),
);

/** The rows with a mark moved to, or put in, one cell. */
export function withMark(rows, [row, col], mark) {
  const moved = rows.map((values) => values.map((value) => (value === mark ? 1 : value)));
  moved[row][col] = mark;
  return moved;
}

export function rowsOf(art) {
  const numbers = { '#': 0, '.': 1, S: 8, E: 888 };
  return art.split(' ').map((line) => [...line].map((symbol) => numbers[symbol]));
}

export const mazeOf = (art) => mazeFromRows(rowsOf(art));

export const room = (rows, cols = rows) => Array.from({ length: rows }, () => Array(cols).fill(1));

/** An open room with its exit walled off beside it. */
export const sealedRoom = (side) => room(side).map((values, row) => [...values, 0, row ? 0 : 888]);

export const pairs = (route) => route.map(({ row, col }) => [row, col]);

/** Rectangles of any shape with no outer wall, and the two ends anywhere. */
export function anyRows(maxSide) {
  const side = fc.integer({ min: 1, max: maxSide });
  return fc
    .tuple(side, side)
    .filter(([rows, cols]) => rows * cols > 1)
    .chain(([rows, cols]) => {
      const size = rows * cols;
      const cells = fc.array(fc.constantFrom(1, 1, 1, 0), { minLength: size, maxLength: size });
      const ends = fc.shuffledSubarray([...Array(size).keys()], { minLength: 2, maxLength: 2 });
      return fc.tuple(cells, ends).map(([values, [entrance, exit]]) => {
        const marked = values.with(entrance, 8).with(exit, 888);
        return Array.from({ length: rows }, (_, row) => marked.slice(row * cols, (row + 1) * cols));
      });
    });
}

/** Any of the eight directions in any order, so one-way lists too. */
export const anyDirections = fc.oneof(
  fc.constant(['east', 'south']),
  fc.shuffledSubarray(EIGHT, { maxLength: 3 }),
  fc.shuffledSubarray(EIGHT, { minLength: 3 }),
);

export const anyOrder = fc.shuffledSubarray(['east', 'south', 'west', 'north'], { minLength: 4 });
