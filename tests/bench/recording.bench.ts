import { test } from '@playwright/test';
import { mazeFromRows } from '../../src/core';
import { generate } from '../../src/core/generators';
import { runMethod } from '../../src/core/method';
import { SOLVERS } from '../../src/core/solvers';
import { Replay } from '../../src/recording/replay';
import { record } from '../../src/recording/run';
import { sealedRoom } from '../support/mazes';

/** Each records about a million steps. */
const RUNS = {
  'breadth-first, scattered 820': [generate('scattered', 820, 820, 3), 'breadth-first', {}],
  'a-star, winding 1301': [generate('winding', 1301, 1301, 3), 'a-star', {}],
  'step-counts, open 31': [generate('room', 31, 31, 0), 'step-counts', {}],
  'backtracking, restoring': [
    mazeFromRows(sealedRoom(6)),
    'backtracking',
    { restoreMarks: true, maxVisits: 170_000 },
  ],
};

function median(run) {
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[10];
}

test('recording and seeking', () => {
  const table = {};
  for (const [title, [maze, name, options]] of Object.entries(RUNS)) {
    const run = record(maze, SOLVERS[name], options);
    const { length, bytes } = run.recording;
    const silent = median(() => runMethod(maze, SOLVERS[name], options));
    table[title] = {
      steps: length,
      'time / silent': +(median(() => record(maze, SOLVERS[name], options)) / silent).toFixed(2),
      'bytes a step': +(bytes / length).toFixed(2),
      'worst seek, ms': +median(() => new Replay(run).seek(length)).toFixed(1),
    };
  }
  console.table(table);
});
