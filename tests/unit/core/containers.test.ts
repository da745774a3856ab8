import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellMap, CellPriorityQueue, CellQueue, CellStack } from '../../../src/core/containers';

const tie = (cell) => cell % 3;

/** How each sorts its entries, which are [cell, priority, turn]. */
const ORDERS = [
  ['queue', () => new CellQueue(), (a, b) => a[2] - b[2]],
  ['stack', () => new CellStack(), (a, b) => b[2] - a[2]],
  [
    'priority queue',
    () => new CellPriorityQueue(tie),
    (a, b) => a[1] - b[1] || tie(a[0]) - tie(b[0]) || b[2] - a[2],
  ],
];

test.each(ORDERS)('a %s gives cells back as a sorted list would', async (_, make, order) => {
  const priority = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.double({ min: -1e12, max: 1e12, noNaN: true }),
  );
  const add = fc.tuple(fc.nat(9), priority);
  const acts = fc.array(fc.oneof(add, add, add, fc.constant('take')), {
    maxLength: 300,
    size: 'max',
  });
  await fc.assert(
    fc.property(acts, (acts) => {
      const [frontier, list] = [make(), []];
      for (const [turn, act] of acts.entries()) {
        if (act !== 'take') {
          frontier.add(...act);
          list.push([...act, turn]);
        } else if (list.length > 0) expect(frontier.take()).toBe(list.sort(order).shift()[0]);
        else expect(() => frontier.take()).toThrow('nothing to take');
      }
      expect(frontier.inOrder()).toEqual(list.sort(order).map(([cell]) => cell));
    }),
  );
});

test('a map keeps any number', () => {
  const map = new CellMap({ capacity: 5 });
  const values = [-1, 0, 0.5, Infinity];
  values.forEach((value, cell) => map.set(cell, value));
  expect(values.map((_, cell) => map.has(cell) && map.get(cell))).toEqual(values);
  expect(map.has(4)).toBe(false);
});
