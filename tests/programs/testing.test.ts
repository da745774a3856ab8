// The Test button, on the notebook's own programs and mistakes.
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/core';
import { ALL_METHODS } from '../../src/core/all-methods';
import { directionsFor } from '../../src/core/method';
import { MISTAKES } from '../../src/core/mistakes';
import { withMaze } from '../../src/listings/maze-blocks';
import { programText } from '../../src/listings/programs';
import { mazeOf } from '../support/mazes';
import { tested } from '../support/testing';

/** Most of the mistakes are right on it: its one route goes east, then south, past no dead end. */
const KIND = mazeOf('S..... #####. #####. #####. #####E');
/** Marking late only costs time, which takes room to show. */
const ROOMY = mazeOf(
  ['S'.padEnd(13, '.'), ...Array(11).fill('.'.padStart(13, '#')), 'E'.padStart(13, '#')].join(' '),
);

const programOf = (name, language, maze = KIND) =>
  withMaze(programText(name, language), language, maze, directionsFor(ALL_METHODS[name], {}), '');

const art = (maze) =>
  maze.mapCells((cell) => (maze.isOpen(cell) ? '.' : '#')).map((row) => row.join(''));

describe.each(['python', 'c'])('in %s', (language) => {
  test.each(Object.keys(MISTAKES))('%s is caught', async (name) => {
    // Only the reader knows that the exercise allows diagonal moves.
    const chosen = name === 'diagonals-overlooked' ? { aim: 'route', moves: 'eight' } : {};
    // And that 0 is meant to be the wall, since this program is right for the other way round.
    const corrections = name === 'wall-misread' ? { wall: '0' } : {};
    const report = await tested(
      language,
      programOf(name, language, name === 'late-marks' ? ROOMY : KIND),
      { chosen, corrections },
    );
    expect(report).toMatchObject({ verdict: 'wrong' });
  });
});

describe.each(['python', 'c', 'cpp'])('in %s', (language) => {
  test.each([
    ['backtracking', 'route'],
    ['recursive-backtracking', 'route'],
    ['all-routes', 'count'],
    ['step-counts', expect.any(String)],
    ['breadth-first', 'shortest'],
    ['a-star', expect.any(String)],
  ])('%s is cleared', async (name, aim) => {
    expect(await tested(language, programOf(name, language))).toMatchObject({
      verdict: 'right',
      task: { aim, moves: 'four' },
    });
  });
});

test.each([
  ['direction-missing', 'direction-missing'],
  ['no-route-unchecked', 'no-route-unchecked'],
  ['dead-ends-kept', 'dead-ends-kept'],
  ['marks-kept', 'marks-kept'],
  ['wrong-end-taken', 'wrong-end-taken'],
  ['no-lower-bound', 'no-lower-bound'],
])('%s is named as the likely mistake', async (name, hint) => {
  expect(await tested('c', programOf(name, 'c'))).toMatchObject({ hint });
});

const JUDGE = (more = '') => `from collections import deque
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
dist, queue = {(1, 1): 0}, deque([(1, 1)])
while queue:
    r, c = queue.popleft()
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if grid[a][b] != "#" and (a, b) not in dist:
            dist[a, b] = dist[r, c] + 1
            queue.append((a, b))
${more || 'print(dist.get((n - 2, m - 2), -1))'}`;
const stdin = '6 7\n#######\n#...#.#\n#.#...#\n#.###.#\n#.....#\n#######\n';

test('a maze in the input keeps its solid border, and a failing one has as few walls as will do', async () => {
  expect(await tested('python', JUDGE(), { stdin })).toMatchObject({
    verdict: 'right',
    task: { aim: 'shortest' },
    ends: { entrance: { row: 1, col: 1 }, exit: { row: 4, col: 5 } },
  });
  const { failed, hint } = await tested('python', JUDGE('print(dist[n - 2, m - 2])'), { stdin });
  const rows = art(failed.maze);
  expect([hint, rows[0], rows[5], rows.map((row) => row[0] + row[6]).join('')]).toEqual([
    'no-route-unchecked',
    '#######',
    '#######',
    '#'.repeat(12),
  ]);
  for (const cell of failed.maze
    .mapCells((cell, row, col) => (row % 5 && col % 6 && !failed.maze.isOpen(cell) ? [cell] : []))
    .flat(2))
    expect(solve(failed.maze.withOpen([cell], true), 'breadth-first').outcome).toBe('found');
});

test('a program with an exit or rules of its own is not accused until the reader confirms its task', async () => {
  const elsewhere = JUDGE('print(dist.get(divmod(2 * m + 4, m), -1))');
  expect(await tested('python', elsewhere, { stdin })).toMatchObject({ verdict: 'unread' });
  const farthest = JUDGE('print(max(dist.values()))');
  expect(await tested('python', farthest, { stdin })).toMatchObject({
    verdict: 'unread',
    obstacle: 'task',
  });
  expect(
    await tested('python', farthest, { stdin, chosen: { aim: 'shortest', moves: 'four' } }),
  ).toMatchObject({ verdict: 'wrong' });
});

test.each([
  ['print("done")', stdin, 'output'],
  ['', stdin + stdin, 'several'],
  ['', stdin.replace('#...#.#', '#S..#S#'), 'symbols'],
  ['', stdin.replace('#...#.#', '#.k.#D#').replace('#.#...#', '#.#.x.#'), 'symbols'],
])('what cannot be judged is not: %j', async (more, stdin, obstacle) => {
  expect(await tested('python', JUDGE(more), { stdin })).toMatchObject({
    verdict: 'unread',
    obstacle,
  });
});

test('a program that prints nothing when it finds nothing is held to that', async () => {
  const quiet = JUDGE('if (n - 2, m - 2) in dist: print(dist[n - 2, m - 2], "steps")');
  expect(await tested('python', quiet, { stdin })).toMatchObject({ verdict: 'right' });
  const chosen = { aim: 'exists', moves: 'four' };
  const blind = quiet
    .replace('(r - 1, c), (r, c - 1)', '(r, c - 1)')
    .replace('print(dist[n - 2, m - 2], "steps")', 'print("yes")');
  expect(await tested('python', blind, { stdin, chosen })).toMatchObject({
    verdict: 'wrong',
    failed: { printed: '' },
  });
});

const WALK = (isOpen) => `
int seen[4][5];
int walk(int r, int c) {
  if (r < 0 || c < 0 || r > 3 || c > 4 || seen[r][c]) return 0;
  if (!(${isOpen})) return 0;
  seen[r][c] = 1;
  if ((r == 3 && c == 4) || walk(r + 1, c) || walk(r, c + 1) || walk(r - 1, c) || walk(r, c - 1)) return printf("(%d,%d)", r, c);
  return 0;
}
int main() { if (!walk(0, 0)) puts("No path"); }`;

test.each([
  ['c', 'const char *maze[] = {"..#..", ".....", ".....", "#..#."};', "maze[r][c] == '.'"],
  [
    'c',
    'short maze[9][9] = {{1, 1, 0, 1, 1}, {1, 1, 1, 1, 1}, {1, 1, 1, 1, 1}, {0, 1, 1, 0, 1}};',
    'maze[r][c]',
  ],
  [
    'cpp',
    '#include <vector>\nenum Tile { WALL, PATH };\nstd::vector<std::vector<Tile>> maze{{PATH, PATH, WALL, PATH, PATH}, {PATH, PATH, PATH, PATH, PATH}, {PATH, PATH, PATH, PATH, PATH}, {WALL, PATH, PATH, WALL, PATH}};',
    'maze[r][c] == PATH',
  ],
  [
    'cpp',
    '#include <string>\nstd::string maze[] = {"..#..", ".....", ".....", "#..#."};',
    "maze[r][c] == '.'",
  ],
])('a literal is changed with no more compiling, in %s: %j', async (language, declared, isOpen) => {
  expect(await tested(language, `#include <stdio.h>\n${declared}${WALK(isOpen)}`)).toMatchObject({
    verdict: 'right',
    ends: { entrance: { row: 0, col: 0 } },
  });
});
