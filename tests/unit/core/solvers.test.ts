import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mazeFromRows, mazeToRows, solve } from '../../../src/core';
import { SOLVERS } from '../../../src/core/solvers';
import {
  anyDirections,
  anyOrder,
  anyRows,
  mazeOf,
  pairs,
  room,
  sealedRoom,
} from '../../support/mazes';
import { EIGHT, erasingWalk, everyRoute, isRoute, shortestMoves } from '../../support/reference';
import { eventsOf, replayOf } from '../../support/runs';

const SHORTEST = ['step-counts', 'breadth-first', 'a-star', 'dijkstra'];
const WALKERS = ['erasing', 'wall-follower'];

/** Diagonals multiply the routes, so counting them all needs a smaller maze. */
const anyCase = (name) =>
  fc.oneof(
    fc.tuple(anyRows(name === 'all-routes' ? 5 : 9), anyOrder),
    fc.tuple(anyRows(name === 'all-routes' ? 3 : 7), anyDirections),
  );

describe.each(Object.keys(SOLVERS))('%s', (name) => {
  const failure = WALKERS.includes(name) ? 'stuck' : 'no-route';

  test.each([
    ['adjacent ends', 'SE', 1],
    ['one row, walked west', 'E...S', 4],
    ['one column, walked north', 'E . . S', 3],
    ['a winding corridor', 'S.. ##. E..', 6],
    ['an entrance in the middle', '#.E #S# ###', 2],
  ])('solves %s', (_, art, moves) => {
    const { outcome, route } = solve(mazeOf(art), name);
    expect([outcome, route.length - 1]).toEqual(['found', moves]);
  });

  test.each([
    ['a wall between the ends', 'S#E'],
    ['ends that touch only at a corner', 'S# #E'],
    ['ends that a wrapped row would join', '##S E##'],
    ['ends that a wrapped column would join', 'S # E'],
  ])('fails on %s', (_, art) => {
    expect(solve(mazeOf(art), name).outcome).toBe(failure);
  });

  test('goes along a corridor by east and south alone', () => {
    const { route } = solve(mazeOf('S.E'), name, { directions: ['east', 'south'] });
    expect(pairs(route).join(' ')).toBe('0,0 0,1 0,2');
  });

  test('is already there in a maze of one cell', () => {
    expect(solve(mazeFromRows([[1]]), name)).toMatchObject({
      outcome: 'found',
      route: [{ row: 0, col: 0 }],
      visits: 1,
    });
  });

  test('gives up at a budget, and says which', () => {
    const solution = solve(mazeOf('S....E'), name, { maxVisits: 3 });
    expect(solution).toMatchObject({ outcome: 'gave-up', limit: 'visits', route: [], visits: 3 });
  });

  test('gives a true route or a true failure, and leaves the maze as it was', async () => {
    await fc.assert(
      fc.property(anyCase(name), ([rows, directions]) => {
        const maze = mazeFromRows(rows);
        const { outcome, route } = solve(maze, name, { directions });
        const shortest = shortestMoves(rows, directions);
        if (!WALKERS.includes(name))
          expect(outcome).toBe(shortest < Infinity ? 'found' : 'no-route');
        if (outcome === 'found') expect(isRoute(rows, pairs(route), directions)).toBe(true);
        if (outcome === 'found' && SHORTEST.includes(name)) expect(route.length - 1).toBe(shortest);
        expect(mazeToRows(maze)).toEqual(rows);
      }),
      { numRuns: 1500 },
    );
  });
});

test('erasing walks as the reference does', async () => {
  await fc.assert(
    fc.property(anyRows(8), fc.oneof(anyOrder, anyDirections), (rows, directions) => {
      const { route } = solve(mazeFromRows(rows), 'erasing', { directions });
      expect(pairs(route)).toEqual(erasingWalk(rows, directions));
    }),
  );
});

test('backtracking finds the first route in direction order, with marks kept or restored', async () => {
  await fc.assert(
    fc.property(anyRows(4), anyOrder, fc.boolean(), (rows, directions, restoreMarks) => {
      const { route } = solve(mazeFromRows(rows), 'backtracking', { directions, restoreMarks });
      expect(pairs(route)).toEqual(everyRoute(rows, directions).next().value ?? []);
    }),
  );
});

test('recursion does exactly what the explicit stack does', async () => {
  await fc.assert(
    fc.property(anyRows(8), anyOrder, (rows, directions) => {
      const maze = mazeFromRows(rows);
      expect(eventsOf(maze, 'recursive-backtracking', { directions })).toEqual(
        eventsOf(maze, 'backtracking', { directions }),
      );
    }),
  );
});

test('a walker with no memory that loops always bounces between two cells', async () => {
  await fc.assert(
    fc.property(anyRows(8), anyOrder, (rows, directions) => {
      const replay = replayOf(mazeFromRows(rows), 'forgetful', { directions });
      fc.pre(replay.run.limit === 'loop');
      const { trail } = replay.seek(Infinity);
      expect(trail.slice(-2)).toEqual(trail.slice(-4, -2));
    }),
  );
});

describe('all routes', () => {
  test('counts what the reference lists, and gives the first', async () => {
    await fc.assert(
      fc.property(anyRows(4), anyOrder, (rows, directions) => {
        const { route, routeCount } = solve(mazeFromRows(rows), 'all-routes', { directions });
        const routes = [...everyRoute(rows, directions)];
        expect([routeCount, pairs(route)]).toEqual([routes.length, routes[0] ?? []]);
      }),
    );
  });

  test('past its budget gives a lower bound, and says that it gave up', () => {
    const { outcome, routeCount } = solve(mazeFromRows(room(6)), 'all-routes');
    expect(outcome).toBe('gave-up');
    expect(routeCount).toBeGreaterThan(0);
    expect(routeCount).toBeLessThan(1_262_816);
  });
});

test.each(SHORTEST)('with eight directions in any order, %s is still shortest', async (name) => {
  await fc.assert(
    fc.property(anyRows(12), fc.shuffledSubarray(EIGHT, { minLength: 8 }), (rows, directions) => {
      const { route } = solve(mazeFromRows(rows), name, { directions });
      expect(route.length - 1).toBe(
        shortestMoves(rows, EIGHT) < Infinity ? shortestMoves(rows, EIGHT) : -1,
      );
      expect(route.length === 0 || isRoute(rows, pairs(route), EIGHT)).toBe(true);
    }),
  );
});

test('A* never visits more than breadth-first search', async () => {
  await fc.assert(
    fc.property(anyRows(14), anyOrder, (rows, directions) => {
      const [ours, theirs] = ['a-star', 'breadth-first'].map((name) =>
        solve(mazeFromRows(rows), name, { directions }),
      );
      expect(ours.route).toHaveLength(theirs.route.length);
      expect(ours.visits).toBeLessThanOrEqual(theirs.visits);
    }),
  );
});

test.each(['breadth-first', 'a-star'])('%s covers the largest maze', (name) => {
  const rows = room(4096);
  rows[4095][4094] = rows[4094][4095] = 0;
  expect(solve(mazeFromRows(rows), name)).toMatchObject({
    outcome: 'no-route',
    visits: 4096 ** 2 - 3,
  });
});

describe('budgets', () => {
  test('step counts finish an open 50 by 50 room from any corner, in a figure too', () => {
    for (const [row, col] of [
      [0, 0],
      [0, 49],
      [49, 0],
      [25, 25],
    ]) {
      const rows = room(50);
      rows[row][col] = 8;
      const maze = mazeFromRows(rows);
      expect(solve(maze, 'step-counts').route.length - 1).toBe(98 - row - col);
      expect(replayOf(maze, 'step-counts').run.outcome).toBe('found');
    }
  });

  test('recursion gives up before the call stack does', () => {
    const corridors = mazeFromRows(room(200));
    expect(solve(corridors, 'step-counts')).toMatchObject({ outcome: 'gave-up', limit: 'depth' });
  });

  test('restoring marks in a large sealed room gives up by default', () => {
    const solution = solve(mazeFromRows(sealedRoom(12)), 'backtracking', { restoreMarks: true });
    expect(solution).toMatchObject({ outcome: 'gave-up', limit: 'visits' });
  });

  test('an explicit stack has no depth limit', () => {
    expect(solve(mazeFromRows(sealedRoom(600)), 'backtracking')).toMatchObject({
      outcome: 'no-route',
      visits: 360_000,
    });
  });
});
