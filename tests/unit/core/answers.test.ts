import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkAnswer, mazeFromRows, solve } from '../../../src/core';
import { CLOCKWISE } from '../../../src/core/directions';
import { generate } from '../../../src/core/generators';
import { mazeOf } from '../../support/mazes';

const anyMaze = fc
  .record({
    kind: fc.constantFrom('winding', 'loops', 'scattered'),
    rows: fc.integer({ min: 5, max: 11 }),
    cols: fc.integer({ min: 5, max: 11 }),
    seed: fc.nat(9999),
  })
  .map(({ kind, rows, cols, seed }) => generate(kind, rows, cols, seed))
  .filter((maze) => solve(maze, 'breadth-first').route.length > 6);

const anyRoute = fc
  .tuple(anyMaze, fc.shuffledSubarray([...CLOCKWISE], { minLength: 4 }))
  .map(([maze, directions]) => ({
    maze,
    route: solve(maze, 'backtracking', { directions }).route,
  }));

const movesOf = (route, names) =>
  route
    .slice(1)
    .map(
      ({ row, col }, n) =>
        names[row < route[n].row ? 0 : row > route[n].row ? 1 : col < route[n].col ? 2 : 3],
    );

const drawn = (maze, route, [wall, floor, mark], between = '') =>
  maze
    .mapCells((cell, row, col) => {
      const step = route.findIndex((at) => at.row === row && at.col === col);
      return step >= 0 ? (mark ?? step + 2) : maze.isOpen(cell) ? floor : wall;
    })
    .map((cells) => cells.join(between))
    .join('\n');

const LISTS = {
  arrows: (cells) => cells.map((cell) => `(${cell})`).join(' -> '),
  python: (cells) =>
    `Path found: [${cells.map(([a, b]) => `(${a}, ${b})`).join(', ')}]\nLength: ${cells.length}`,
  lines: (cells) => `${cells.length}\n${cells.map((cell) => cell.join(' ')).join('\n')}`,
  titled: (cells) =>
    `From (${cells[0]}) to (${cells.at(-1)}):\n${cells.map(([a, b]) => `[${a}][${b}]`).join('\n')}`,
  numbered: (cells) =>
    cells.map((cell, n) => `第${n + 1}步：（${cell.join('，')}）`).join('\r\n') +
    '\r\n请按任意键继续. . .',
  triples: (cells) =>
    `迷宫路径如下:\n${cells.map((cell, n) => `(${cell},${n % 4})${n % 5 === 4 ? '\n' : '\t'}`).join('')}`,
  java: (cells) => cells.map(([a, b]) => `java.awt.Point[x=${a},y=${b}]`).join('\n'),
  pairs: (cells) =>
    cells
      .slice(1)
      .map((cell, n) => `move from ${cells[n]} to ${cell}`)
      .join('\n'),
  logged: (cells) =>
    `${cells
      .toReversed()
      .slice(2)
      .map((cell) => `visiting (${cell})\n`)
      .join('')}Route:\n${cells.map((cell) => `<${cell}>`).join('')}`,
};

const OTHERS = {
  letters: (route) => movesOf(route, 'UDLR').join(''),
  compass: (route) => `Moves: ${movesOf(route, 'NSWE').join(', ')}`,
  words: (route) =>
    movesOf(route, ['up', 'down', 'left', 'right'])
      .map((word, n) => `${n + 1}. go ${word}`)
      .join('\n'),
  chinese: (route) => `走法如下：${movesOf(route, '上下左右').join('→')}`,
  repeats: (route) =>
    movesOf(route, 'UDLR')
      .join('')
      .replace(/(.)\1*/g, (run) => `${run[0]}${run.length} `),
  stars: (route, maze) =>
    `Maze:\n${drawn(maze, [], '#.')}\n\nSolved:\n${drawn(maze, route, '#.*')}`,
  blanks: (route, maze) => drawn(maze, route, '█ o', ' ').replace(/ +$/gm, ''),
  matrix: (route, maze) => drawn(maze, route, '001', ' '),
  steps: (route, maze) => drawn(maze, route, '10', '\t'),
};

const verdictOf = (...given) => checkAnswer(...given).verdict;

describe.each(Object.entries(LISTS))('cells as %s', (_, write) => {
  const spelling = fc.record({
    base: fc.constantFrom(0, 1),
    xFirst: fc.boolean(),
    reversed: fc.boolean(),
  });
  const spelt = (route, { base, xFirst, reversed }) =>
    write(
      (reversed ? route.toReversed() : route).map(({ row, col }) =>
        xFirst ? [col + base, row + base] : [row + base, col + base],
      ),
    );

  test('a route is right, however it is counted', async () => {
    await fc.assert(
      fc.property(
        anyRoute,
        spelling,
        ({ maze, route }, way) => verdictOf(maze, spelt(route, way)) === 'right',
      ),
      { numRuns: 30 },
    );
  });

  test('a route with a piece cut out is wrong', async () => {
    await fc.assert(
      fc.property(
        anyMaze,
        spelling,
        (maze, way) =>
          verdictOf(maze, spelt(solve(maze, 'breadth-first').route.toSpliced(2, 2), way)) ===
          'wrong',
      ),
      { numRuns: 30 },
    );
  });
});

describe.each(Object.entries(OTHERS))('a route as %s', (_, write) => {
  test('is right, and is the shortest only if it is', async () => {
    await fc.assert(
      fc.property(anyRoute, ({ maze, route }) => {
        const isShortest = route.length === solve(maze, 'breadth-first').route.length;
        // A maze that is all one corridor looks the same with its route marked.
        fc.pre(maze.countOpen() > route.length);
        expect(verdictOf(maze, write(route, maze))).toBe('right');
        expect(verdictOf(maze, write(route, maze), { wants: 'shortest' })).toBe(
          isShortest ? 'right' : 'wrong',
        );
      }),
      { numRuns: 30 },
    );
  });

  test('is never right if it stops short', async () => {
    await fc.assert(
      fc.property(
        anyMaze,
        (maze) =>
          verdictOf(maze, write(solve(maze, 'breadth-first').route.slice(0, -3), maze)) !== 'right',
      ),
      { numRuns: 30 },
    );
  });
});

const ROOM = mazeOf('S..#. .#... ...#E');
const SEALED = mazeOf('S.#.. ..#.. ..#.E');

test.each([
  ['(0,0) (0,1) (1,1) (1,2)', 'route', 'wrong', 'through the wall at (1,1)'],
  [
    '(1,1) (1,2) (2,2) (2,3) (2,4) (2,5) (3,5)',
    'route',
    'wrong',
    'through the wall at (2,2). Its rows and columns count from 1.',
  ],
  [
    '(0,0) (1,0) (0,0) (0,1) (0,2) (1,2) (1,3) (1,4) (2,4)',
    'route',
    'wrong',
    'comes back to (0,0)',
  ],
  ['(0,0) (-1,0) (-1,1)', 'route', 'wrong', 'leaves the maze at (-1,0)'],
  ['(0,0) (0,1) (0,2) (1,2) (1,3) (1,4)', 'route', 'wrong', 'ends at (1,4)'],
  ['(0,0,E) (0,1,E) (0,2,S) (1,2,E) (1,3,E) (1,4,S)', 'route', 'right', 'a shortest route'],
  [
    'right to (0,1)\nright to (0,2)\ndown to (1,2)\nright to (1,3)\nright to (1,4)\ndown to (2,4)',
    'route',
    'right',
    'a shortest route',
  ],
  [
    'DDRRURRD',
    'route',
    'right',
    'not a shortest one. Its moves: 8. The fewest: 6. Backtracking finds this very route if it tries south, east,',
  ],
  ['向右走2步，向下走1步，向右走2步，向下走1步', 'route', 'right', 'a shortest route'],
  ['DDRRURRD', 'shortest', 'wrong', 'not a shortest one'],
  ['(0,0) (0,1) (1,2) (1,3) (2,4)', 'shortest', 'right', 'only if diagonal moves are allowed'],
  ['S**#.\n*#***\n*..#E', 'route', 'wrong', '(2,0) is marked and is not on it'],
  ['S**#.\nx#***\nxx.#E', 'route', 'right', 'a shortest route'],
  ['0 1 2 -1 6\n1 -1 3 4 5\n2 3 4 -1 6', 'shortest', 'right', 'Moves: 6'],
  ['6', 'shortest', 'right', 'Moves: 6'],
  ['最短路径长度为：7', 'shortest', 'right', 'It counts cells'],
  ['Visited 12 cells, 8 steps', 'shortest', 'wrong', 'gives 8'],
  ['8', 'route', 'unread', 'only a length'],
  ['5', 'shortest', 'unread', 'Print the route too'],
  ['There are 2 paths.', 'count', 'right', '2'],
  ['RRDRRD\nDDRRURRD', 'count', 'right', '2'],
  ['第1条：RRDRRD\n共有3条路径', 'count', 'wrong', 'gives 3'],
  ['No path found.', 'route', 'wrong', 'there is one'],
  ['YES', 'route', 'right', 'does not give one'],
  ['Path found: a1 b1 c1 c2 d2 e2 e3', 'route', 'unread', ''],
  ['(7,7) (7,8) (8,8)', 'route', 'unread', 'another maze'],
  ['S..#.\n.#...\n...#E', 'route', 'unread', ''],
  [
    'Traceback (most recent call last):\n  File "a.py", line 6\nFileNotFoundError: not found',
    'route',
    'unread',
    '',
  ],
  ['Enter the number of rows: ', 'shortest', 'unread', ''],
  ['', 'count', 'unread', ''],
])('%j, for a %s, is %s', (text, wants, verdict, reason) => {
  expect(checkAnswer(ROOM, text, { wants })).toEqual({
    verdict,
    reason: expect.stringContaining(reason),
  });
});

test.each([
  '-1',
  'None',
  'No solution exists',
  '此迷宫无解',
  '没有找到通路！',
  'S*#..\n**#..\n**#.E\nCannot reach the exit',
])('%j says that there is no route', (text) => {
  expect([verdictOf(SEALED, text), verdictOf(SEALED, text, { wants: 'count' })]).toEqual([
    'right',
    'right',
  ]);
});

test('a wrong route is read in the way that fits its ends, even if another way has fewer walls', () => {
  const text = '(0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3) (3,4)';
  expect(checkAnswer(mazeOf('S.... ###.. ###.. ###.E'), text).reason).toBe(
    'The route goes through the wall at (1,0).',
  );
});

test('a route may join any entrance to any exit', () => {
  const maze = mazeFromRows([[888, 1, 1, 8, 1, 888]]);
  expect([
    verdictOf(maze, 'RR', { wants: 'shortest' }),
    verdictOf(maze, 'LLL'),
    verdictOf(maze, 'LLL', { wants: 'shortest' }),
  ]).toEqual(['right', 'right', 'wrong']);
});

test('what cannot be settled is not judged, and a bad argument is named', () => {
  expect(verdictOf(generate('room', 12, 12, 1), '5', { wants: 'count' })).toBe('unread');
  expect(verdictOf(ROOM, '6\n'.repeat(600_000))).toBe('unread');
  expect(() => checkAnswer(ROOM, '6', { wants: 'length' })).toThrow(/wants must be/);
});
