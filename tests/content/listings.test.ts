import { describe, expect, test } from 'vitest';
import { listing } from '../../src/components/build/listings';
import { sourceText } from '../../src/listings/sources';
import { METHODS } from '../../src/core/demos';
import { litSpan } from '../../src/widgets/run/Listing';
import { mazeOf, sixByFive, tenByTen } from '../support/mazes';
import { replayOf } from '../support/runs';

describe.each(Object.keys(METHODS))('the listing of %s', (name) => {
  const text = sourceText(name);

  test('uses each verb once', () => {
    const verbs = text.match(/trace\.\w+/g);
    expect(verbs).toEqual([...new Set(verbs)]);
  });

  test('has a line to light at every step of the search', async () => {
    const source = await listing(name);
    expect(source.lines).toHaveLength(text.split('\n').length);
    for (const maze of [tenByTen, sixByFive, mazeOf('S#E')]) {
      const replay = replayOf(maze, name, { restoreMarks: true });
      const afterPreparation = replay.seek(Infinity).prepared + 1;
      for (let step = afterPreparation; step <= replay.run.lastStep; step++) {
        expect(litSpan(source, replay.frameAt(step))).toHaveLength(2);
      }
    }
  });
});

test.each([
  ['backtracking', 'retreat', 'stack.pop();', 'trace.retreat(here);'],
  ['backtracking', 'advance', 'marked.add(cell);', 'trace.advance(cell);'],
  ['erasing', 'erase', 'grid[here] = -8;', 'trace.erase(here);'],
  ['step-counts', 'lower', 'table[row][col] = steps;', 'trace.lower(here, steps);'],
  ['breadth-first', 'visit', 'frontier.take();', 'trace.visit(here);'],
])('in %s, %s lights the work and the line that reports it', async (name, verb, first, last) => {
  const lines = sourceText(name).split('\n');
  const lit = (await listing(name)).spans[verb].map((line) => lines[line]);
  expect(lit).toEqual([expect.stringContaining(first), expect.stringContaining(last)]);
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
