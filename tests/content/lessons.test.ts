import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { example } from '../../src/components/build/examples';
import { FACTS } from '../../src/components/build/facts';
import { mazeFromRows, solve } from '../../src/core';
import { expected, mazeOf, pairs, sixByFive, tenByTen, withMark } from '../support/mazes';
import { replayOf } from '../support/runs';

const lessons = globSync('content/*/*.mdx')
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');
const used = (pattern) => new Set([...lessons.matchAll(pattern)].map(([, name]) => name));

test('the example files hold the mazes that the answers are for', () => {
  expect(example('ten-by-ten').equals(tenByTen)).toBe(true);
  expect(example('six-by-five').equals(sixByFive)).toBe(true);
});

test('the facts that lessons quote are the facts that exist', () => {
  expect(used(/<Fact of="(.+?)"/g)).toEqual(new Set(Object.keys(FACTS)));
});

test('every maze file is used', () => {
  const files = globSync('content/mazes/*.txt').map((path) => basename(path, '.txt'));
  expect(used(/maze(?:="|: )([\w-]+)/g)).toEqual(new Set(files));
});

test.each(
  Object.entries({
    'forgetful.first': '(3,3)',
    'forgetful.second': '(3,4)',
    'erasing.stuck-at': '(1,4)',
    'backtracking.moves': 16,
    'backtracking.visits': 25,
    'backtracking.visits-restoring': 37,
    'middle-exit.moves': 26,
    'middle-exit.shortest': 10,
    'orders.fewest': 14,
    'orders.most': 26,
    'sealed-room.visits': 25,
    'sealed-room.visits-restoring': 153_745,
    'counts.calls': 32,
    'counts.moves': 12,
    'unguarded.calls': 54,
    'unguarded.entrance': 2,
    'room-40.calls': 610_000,
    'example.routes': 120,
    'pillars.routes': 4,
    'pillars.kept': 1,
    'forks.calls': 10,
    'forks.depth': 7,
    'forks.failed': 4,
    'room-5.routes': 8512,
    'room-6.routes': 1_262_816,
    'detours.exits': 44,
    'detours.shortest': 9,
    'room-10.a-star': 19,
    'room-10.breadth-first': 100,
    'room-10.late-marks': 136_136,
  }),
)('%s is %s', (name, value) => {
  expect(FACTS[name]()).toBe(value);
});

describe('what the prose says will happen', () => {
  test('a wall at (3,3) lets the eraser out', () => {
    const rows = structuredClone(expected.tenByTen.rows);
    rows[3][3] = 0;
    expect(solve(mazeFromRows(rows), 'erasing').outcome).toBe('found');
  });

  test('going south first, the eraser meets another dead end', () => {
    const { outcome } = solve(tenByTen, 'erasing', {
      directions: ['south', 'east', 'west', 'north'],
    });
    expect(outcome).toBe('stuck');
  });

  test('a staircase needs no memory', () => {
    expect(replayOf(mazeOf('S.# #.. ##E'), 'forgetful').run.outcome).toBe('found');
  });

  test('the backtracker passes right beside an exit at (5,5)', () => {
    const maze = mazeFromRows(withMark(expected.tenByTen.rows, [5, 5], 888));
    expect(pairs(solve(maze, 'backtracking').route).slice(11, 13)).toEqual([
      [6, 5],
      [7, 5],
    ]);
  });

  test('a stack, given the order backwards, matches backtracking on the example, but not on its own maze', () => {
    const routes = (maze) => [
      replayOf(maze, 'stacked-frontier', { directions: ['north', 'west', 'south', 'east'] }).run
        .route,
      replayOf(maze, 'backtracking').run.route,
    ];
    expect(routes(tenByTen)[0]).toEqual(routes(tenByTen)[1]);
    expect(FACTS['swap.stack']()).not.toBe(FACTS['swap.backtracking']());
  });

  test('A* steps twice aside round the obstacle, and saves little in the corridors', () => {
    expect(FACTS['obstacle.moves']()).toBe(FACTS['obstacle.estimate']() + 4);
    expect(FACTS['obstacle.a-star']()).toBeLessThan(FACTS['obstacle.breadth-first']() / 2);
    expect(FACTS['winding.a-star']()).toBeGreaterThan(FACTS['winding.breadth-first']() * 0.9);
  });

  test('the first arrival in the late shortcut is not the best', () => {
    expect(FACTS['late-shortcut.first']()).toBeGreaterThan(FACTS['late-shortcut.moves']());
  });
});

test('every lesson has a run to predict and a maze to build', () => {
  const paths = globSync('content/*/*.mdx').filter(
    (path) => !/index|debugger|teachers|playground|write-your-own/.test(path),
  );
  const lacking = paths.filter(
    (path) => !/<Predict[^]*<Challenge/.test(readFileSync(path, 'utf8')),
  );
  expect(lacking).toEqual([]);
});

test('every cell that the prose names can be pointed at', () => {
  const prose = lessons.replace(/<Do\b[^]*?<\/Do>|`[^`]*`|<[^>]*>/g, '');
  expect(prose.match(/.{0,20}\(\d+,\d+\)/g)).toBeNull();
});

test('a figure that the prose refers to is on its page', () => {
  for (const path of globSync('content/*/*.mdx')) {
    const text = readFileSync(path, 'utf8');
    for (const [, name] of text.matchAll(/ in="(.+?)"/g))
      expect(text, path).toContain(`figure="${name}"`);
  }
});

test('a figure with a question or a stepping instruction just above it opens at its start', () => {
  const english = globSync('content/en/*.mdx').map((path) => readFileSync(path, 'utf8'));
  const figures = english.flatMap((text) => [
    ...text.matchAll(/(.*)\n\n(<(?:Solver|Mistake) .*[^/]>)\n(.*)/g),
  ]);
  const asking = figures.filter(
    ([, above, , caption]) =>
      /\?$/.test(above) || /Step (forward|through)|^ *Press Play/.test(caption),
  );
  expect(asking.length).toBeGreaterThan(15);
  expect(asking.map(([, , tag]) => tag).filter((tag) => !tag.includes(' atStart'))).toEqual([]);
});
