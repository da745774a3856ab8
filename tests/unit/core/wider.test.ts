import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mazeFromRows, mazeToRows, regions, solve } from '../../../src/core';
import { pack, unpack } from '../../../src/core/formats/packed';
import { generate } from '../../../src/core/generators';
import { readLink, writeLink } from '../../../src/state/links';
import { anyDirections, anyOrder, anyRows, mazeOf, pairs, room, rowsOf } from '../../support/mazes';
import { EIGHT, isRoute } from '../../support/reference';
import { costOf, isExit, least, movesFrom, regionSizes } from '../../support/wider-reference';

const like = (rows, cell) => fc.tuple(...rows.map((values) => fc.tuple(...values.map(cell))));

/** Rows with more walls, and often more ends, with a cost for each cell. */
const anyWideMaze = anyRows(6).chain((rows) =>
  fc.tuple(
    fc.oneof(
      fc.constant(rows),
      like(rows, (value) =>
        value === 1 ? fc.constantFrom(1, 1, 1, 1, 1, 0, 0, 8, 888) : fc.constant(value),
      ),
    ),
    fc.oneof(
      like(rows, () => fc.constant(1)),
      like(rows, () => fc.integer({ min: 1, max: 9 })),
    ),
  ),
);

const exits = fc.constantFrom(undefined, 'border');
const directions = fc.oneof(fc.constant(undefined), anyDirections);
const breakWalls = fc.constantFrom(0, 1, 2, 3, 40);
const RULES = {
  steps: fc.record({ exits, directions }),
  'a knight': fc.record({ moves: fc.constant('knight'), exits, breakWalls }),
  'a rolling ball': fc.record({ moves: fc.constant('rolling'), exits, directions }),
  'breaking walls': fc.record({ breakWalls, exits, directions }),
};

describe.each(['breadth-first', 'dijkstra', 'a-star'])('%s', (name) => {
  test.each(Object.keys(RULES))(
    'gives the best real route for %s, with any costs and ends',
    async (rules) => {
      await fc.assert(
        fc.property(anyWideMaze, RULES[rules], ([rows, costs], options) => {
          const { outcome, route, cost } = solve(mazeFromRows(rows, { costs }), name, options);
          const price = name === 'breadth-first' ? () => 1 : (entered) => costOf(entered, costs);
          const best = least(rows, options, price);
          expect(outcome).toBe(best < Infinity ? 'found' : 'no-route');
          if (best === Infinity) return;

          const cells = pairs(route);
          const moves = cells
            .slice(1)
            .map((cell, index) =>
              movesFrom(rows, cells[index], options).find(
                (entered) => `${entered.at(-1)}` === `${cell}`,
              ),
            );
          expect(moves).not.toContain(undefined);
          expect([rows[cells[0][0]][cells[0][1]], isExit(rows, cells.at(-1), options)]).toEqual([
            8,
            true,
          ]);
          expect(cells.filter(([r, c]) => rows[r][c] === 0).length).toBeLessThanOrEqual(
            options.breakWalls ?? 0,
          );
          expect(cost).toBe(costOf(moves.flat(), costs));
          expect(name === 'breadth-first' ? moves.length : cost).toBe(best);
        }),
        { numRuns: 600 },
      );
    },
  );
});

test('the cheapest route goes round the mud that the shortest wades through', () => {
  const maze = mazeFromRows(rowsOf('S.E ...'), {
    costs: [
      [1, 9, 1],
      [1, 1, 1],
    ],
  });
  const results = ['breadth-first', 'backtracking', 'dijkstra', 'a-star'].map(
    (name) => solve(maze, name).cost,
  );
  expect(results).toEqual([10, 10, 4, 4]);
});

test.each([
  ['backtracking', 'S.E', { moves: 'knight' }, /backtracking cannot honour the option moves/],
  [
    'step-counts',
    'S.E',
    { breakWalls: 1 },
    /cannot honour the option breakWalls. Use breadth-first/,
  ],
  ['wall-follower', 'S.E', { exits: 'border' }, /cannot honour the option exits/],
  ['erasing', 'SEE', {}, /cannot honour several entrances or exits/],
  ['dijkstra', 'S.E', { moves: 'rolling', breakWalls: 1 }, /cannot honour breakWalls/],
  ['dijkstra', 'S.E', { moves: 'knight', directions: ['east'] }, /cannot honour directions/],
  ['dijkstra', 'S.E', { moves: 'bishop' }, /moves must be/],
  ['dijkstra', 'S.E', { breakWalls: 0.5 }, /breakWalls must be a whole number/],
])('%s on %s refuses %j', (name, art, options, message) => {
  expect(() => solve(mazeOf(art), name, options)).toThrow(message);
});

test.each([
  [[[1, 1]], /must have the maze’s size/],
  [[[1, 1, 0]], /row 0, column 2 is “0”/],
  [[[1, 10, 1]], /row 0, column 1 is “10”/],
  [[[1.5, 1, 1]], /row 0, column 0/],
])('the costs %j are refused', (costs, message) => {
  expect(() => mazeFromRows(rowsOf('S#E'), { costs })).toThrow(message);
});

test('a problem with too many states is refused, and says what would fit', () => {
  const maze = generate('scattered', 1000, 1000, 1);
  expect(() => solve(maze, 'breadth-first', { breakWalls: 1000 })).toThrow(/too large.*at most 65/);
  expect(solve(maze, 'a-star', { breakWalls: Infinity }).cost).toBe(1998);
});

test('half a million exits, or a ball with a stop in every column, take no more than the states do', () => {
  const rows = room(1000).map((values, row) => values.map(() => (row < 500 ? 1 : 888)));
  expect(solve(mazeFromRows(rows), 'a-star').cost).toBe(500);
  const comb = room(1000).map((values, row) =>
    values.map((_, col) => +(row % 3 !== 2 || (row + col) % 2 === 0)),
  );
  comb[999][999] = comb[0][0] = 1;
  expect(solve(mazeFromRows(comb), 'dijkstra', { moves: 'rolling' }).visits).toBeLessThanOrEqual(
    1e6,
  );
});

test('regions are those of the reference, for any directions', async () => {
  await fc.assert(
    fc.property(anyWideMaze, directions, ([rows], directions) => {
      expect(regions(mazeFromRows(rows), { directions })).toEqual(regionSizes(rows, directions));
    }),
  );
  expect(regions(mazeOf('S#. #.# .#E'))).toEqual([1, 1, 1, 1, 1]);
  expect(regions(mazeOf('S#. #.# .#E'), { directions: EIGHT })).toEqual([5]);
});

describe('the wall follower', () => {
  test('gets through any maze with no loops, between any two cells, by its one route', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.nat(24), fc.nat(24), anyOrder, (seed, from, to, directions) => {
        fc.pre(from !== to);
        const rows = mazeToRows(generate('winding', 9, 9, seed)).map((values) =>
          values.map((value) => +(value > 0)),
        );
        for (const [room, mark] of [
          [from, 8],
          [to, 888],
        ])
          rows[2 * Math.floor(room / 5)][2 * (room % 5)] = mark;
        const [followed, shortest] = ['wall-follower', 'breadth-first'].map((name) =>
          solve(mazeFromRows(rows), name, { directions }),
        );
        expect(followed.route).toEqual(shortest.route);
      }),
    );
  });

  test('finds an exit on the outer wall from an entrance on it, whenever there is a route', async () => {
    await fc.assert(
      fc.property(anyRows(8), (inner) => {
        const rows = inner.map((values) => values.map((value) => +(value > 0)));
        rows[0][0] = 8;
        rows.at(-1)[rows[0].length - 1] = 888;
        const { outcome, route } = solve(mazeFromRows(rows), 'wall-follower', {
          directions: ['north', 'east', 'south', 'west'],
        });
        expect(outcome).toBe(least(rows, {}, () => 1) < Infinity ? 'found' : 'stuck');
        expect(outcome === 'stuck' || isRoute(rows, pairs(route))).toBe(true);
      }),
    );
  });

  test('keeps its right hand on the wall, and so never reaches an island', () => {
    const { outcome, route } = solve(mazeOf('S.. .E. ...'), 'wall-follower');
    expect([outcome, pairs(route).slice(0, 7).join(' ')]).toEqual([
      'stuck',
      '0,0 0,1 0,2 0,1 0,0 1,0 2,0',
    ]);
  });
});

test('a packed maze and a link hold any costs, ends and rules', async () => {
  await fc.assert(
    fc.property(anyWideMaze, RULES['a knight'], ([rows, costs], setup) => {
      const maze = mazeFromRows(rows, { costs });
      expect(mazeToRows(maze)).toEqual(rows);
      expect(unpack(pack(maze), 9).equals(maze)).toBe(true);
      const link = readLink(writeLink({ maze, setup }));
      expect([link.maze.equals(maze), link.setup]).toEqual([true, { ...setup }]);
    }),
  );
  const muddy = mazeFromRows(rowsOf('SE #E'), {
    costs: [
      [1, 2],
      [0, 9],
    ],
  });
  expect(pack(muddy)).toBe('v2.2.2.0.1_3.L.1219');
  expect(muddy.equals(mazeFromRows(rowsOf('SE #E')))).toBe(false);
});
