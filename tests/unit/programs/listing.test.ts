import { expect, test } from 'vitest';
import { RUNNABLE } from '../../../src/practice/challenges';
import { sourceText } from '../../../src/listings/sources';
import { runListing } from '../../../src/programs/listing';
import { record } from '../../../src/recording/run';
import { sixByFive } from '../../support/mazes';

const run = (method, code, file = method) =>
  runListing({ kind: 'listing', code, file, method, maze: sixByFive, options: {} });

test.each([
  ...Object.keys(RUNNABLE).map((name) => [name, name]),
  ['step-counts', 'prepare-table'],
  ['step-counts', 'walk-down'],
  ['breadth-first', 'route-back'],
])('%s, run from the text of %s, does what the real one does', async (method, file) => {
  const { outcome, route, recording } = record(sixByFive, RUNNABLE[method]);
  const result = (await run(method, sourceText(file), file)).run;
  expect([result.ending.outcome, result.ending.route, result.events.length / 3]).toEqual([
    outcome,
    route,
    recording.length,
  ]);
});

test('a change to a helper reaches the method that calls it', async () => {
  const code = sourceText('route-back').replace('.reverse()', '');
  expect((await run('breadth-first', code, 'route-back')).run.ending.route[0]).toBe(sixByFive.exit);
});

test.each([
  ['trace.walk(maze.entrance);\nwhile (true) {}', { kind: 'endless', line: 3 }],
  ['trace.walk(maze.entrance);\ntrace.walk("here");', { kind: 'error', line: 3 }],
  ['trace.walk(maze.entrance);\nreturn 5;', { kind: 'error' }],
])('code that fails keeps what it recorded: %j', async (body, failure) => {
  const result = await run(
    'erasing',
    `export const walk = (maze, directions, trace) => {\n${body}\n};`,
  );
  expect(result).toMatchObject({
    failure,
    run: { ending: { outcome: 'gave-up' }, events: { length: 3 } },
  });
});
