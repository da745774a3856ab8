import { describe, expect, test } from 'vitest';
import { ALL_METHODS } from '../../../src/core/all-methods';
import { openRoom } from '../../../src/core/edits';
import { example } from '../../../src/components/build/examples';
import { sourceText } from '../../../src/listings/sources';
import { runListing } from '../../../src/programs/listing';
import { Recording } from '../../../src/recording/recording';
import { record, runOf } from '../../../src/recording/run';
import { sixByFive, tenByTen } from '../../support/mazes';
import { shotsOf } from '../../support/runs';

const run = (method, code, file = method, maze = sixByFive) =>
  runListing({ kind: 'listing', code, file, method, maze, options: {} });

/** The shots of a listing with one thing changed, as the page gets them from the worker. */
async function edited(method, [from, to], maze, shown, file = method) {
  const code = sourceText(file).replaceAll(from, to);
  expect(code).not.toBe(sourceText(file));
  const ran = structuredClone(await run(method, code, file, maze));
  expect(ran.failure).toBeUndefined();
  const recording = Recording.revive(ran.run.recording);
  return shotsOf(runOf(maze, ALL_METHODS[method], {}, ran.run.result, recording), method, {
    isEdited: true,
    ...shown,
  });
}

test.each([
  ...Object.keys(ALL_METHODS)
    .filter((name) => !['dijkstra', 'wall-follower'].includes(name))
    .map((name) => [name, name]),
  ['step-counts', 'prepare-table'],
  ['step-counts', 'walk-down'],
  ['breadth-first', 'route-back'],
])('%s, run from the text of %s, does what the real one does', async (method, file) => {
  const { outcome, route, recording } = record(sixByFive, ALL_METHODS[method]);
  const ran = (await run(method, sourceText(file), file)).run;
  expect([ran.result.outcome, ran.result.route, ran.recording.length]).toEqual([
    outcome,
    route,
    recording.length,
  ]);
});

describe('an edited listing shows what it did', () => {
  const obstacle = example('obstacle');
  const PRIORITY = 'steps + estimate(next)';

  test.each([
    ['estimate(next)', 11, '4 (1)', '4'],
    ['steps + 2 * estimate(next)', 16, '9 (1)', '9'],
    ['steps + 1.5 * estimate(next)', 16, '7 (1)', '7'],
  ])('A* that ranks by %s', async (priority, visits, label, listed) => {
    const at = await edited('a-star', [PRIORITY, priority], obstacle, {
      view: 'estimates',
      panels: ['frontier'],
    });
    expect(at().totals.visits).toBe(visits);
    expect(at.move(2).scene.labels.get(obstacle.cellAt(4, 2))).toBe(label);
    expect(at.move(2).panels[0].entries).toEqual([{ text: '(4,2)', detail: listed }]);
    expect(at.move(2).sentence).toContain(`cost 1 and priority ${listed}`);
  });

  test('A* whose steps cost a half', async () => {
    const at = await edited('a-star', ['maze.costOf(here, next)', '0.5'], obstacle, {
      view: 'counts',
    });
    expect(at().scene.labels.get(obstacle.exit)).toBe('4.5');
  });

  test('a table of -5, and one whose walls are not blocked', async () => {
    const prepared = async (change) => {
      const at = await edited(
        'step-counts',
        change,
        sixByFive,
        { view: 'numbers' },
        'prepare-table',
      );
      const { labels } = at(3).scene;
      return [
        sixByFive.cellAt(-1, -1),
        sixByFive
          .mapCells((cell) => cell)
          .flat()
          .find((cell) => !sixByFive.isOpen(cell)),
      ].map((cell) => labels.get(cell));
    };
    expect(await prepared(['-1', '-5'])).toEqual(['-5', '-5']);
    expect(await prepared(['if (row[c] === 0) row[c] = -1;', ';'])).toEqual(['-1', '0']);
  });

  test('a walker that erases with 0', async () => {
    const at = await edited('erasing', ['= -8', '= 0'], tenByTen, { view: 'numbers' });
    expect(at.move(2).sentence).toBe('Write 0 in (1,1).');
    expect(at().scene.labels.get(tenByTen.entrance)).toBe('0');
  });

  test('backtracking with its directions reversed', async () => {
    const change = ['  advance(maze.entrance);', 'directions.reverse(); advance(maze.entrance);'];
    const at = await edited('backtracking', change, tenByTen, { panels: ['stack'] });
    const untried = [1, 2, 3].map((step) => at(step).panels[0].entries[0].detail);
    expect(untried).toEqual(['N W S E', 'W S E', 'S E']);
  });

  test('a search that ignores its own test is not said to turn the cell down', async () => {
    const at = await edited(
      'backtracking',
      ['marked.has(next);', 'marked.has(next) || true;'],
      tenByTen,
    );
    expect(at(2).sentence).toBe('From (1,1), east is marked.');
    const heedless = await edited(
      'breadth-first',
      ['next, blocked, seen', 'next, blocked, true'],
      tenByTen,
    );
    expect(heedless(3).sentence).toBe('Add (1,2) to the frontier.');
  });

  test('breadth-first with a stack lists a stack', async () => {
    const at = await edited('breadth-first', ['CellQueue', 'CellStack'], tenByTen, {
      panels: ['frontier'],
    });
    expect(at.move(3).panels[0]).toMatchObject({
      title: 'Stack',
      entries: [{ text: '(2,1)' }, { text: '(1,2)' }],
    });
  });

  test('the cure for late marks leaves in the queue only what is there', async () => {
    const at = await edited('late-marks', ['// Missing: ', ''], openRoom(10), {
      panels: ['frontier'],
    });
    expect(at().panels[0]).toMatchObject({ size: 1, entries: [{ text: '(9,9)' }] });
  });
});

test('a change to a helper reaches the method that calls it', async () => {
  const code = sourceText('route-back').replace('.reverse()', '');
  expect((await run('breadth-first', code, 'route-back')).run.result.route[0]).toBe(sixByFive.exit);
});

test.each([
  ['trace.walk(maze.entrance);\nwhile (true) {}', { kind: 'endless', line: 3 }],
  ['trace.walk(maze.entrance);\ntrace.walk("here");', { kind: 'error', line: 3 }],
  ['trace.walk(maze.entrance);\nreturn 5;', { kind: 'error' }],
])('code that fails keeps what it recorded: %j', async (body, failure) => {
  const result = await run('erasing', `export function walk({ maze, trace }) {\n${body}\n}`);
  expect(result).toMatchObject({
    failure,
    run: { result: { outcome: 'gave-up', visits: 1 }, recording: { length: 1 } },
  });
});
