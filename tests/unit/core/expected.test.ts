import { numberAt } from '../../../src/core/formats/rows';
import { describe, expect, test } from 'vitest';
import { mazeFromRows, solve } from '../../../src/core';
import {
  expected,
  pairs,
  room,
  sealedRoom,
  sixByFive,
  tenByTen,
  withMark,
} from '../../support/mazes';
import { cellsWith, eventsOf, replayOf, shotsFor } from '../../support/runs';

const restoring = { restoreMarks: true };
const movesOf = (...args) => solve(...args).route.length - 1;

function finalLabels(maze, name, options?) {
  const { labels } = shotsFor(maze, name, options, { view: 'numbers' })().scene;
  return (row, col) => Number(labels.get(maze.cellAt(row, col)));
}

describe('the 10 by 10 example', () => {
  const answers = expected.tenByTen;

  test('a walker with no memory bounces, and the loop is spotted', () => {
    expect(cellsWith('wander', eventsOf(tenByTen, 'forgetful'))).toEqual(
      answers.walkWithoutErasingBegins,
    );
    expect(replayOf(tenByTen, 'forgetful').run).toMatchObject({
      outcome: 'gave-up',
      limit: 'loop',
    });
  });

  test('the erasing walker is stranded', () => {
    const { outcome, route, visits } = solve(tenByTen, 'erasing');
    expect([outcome, pairs(route), visits]).toEqual([
      'stuck',
      answers.walkWithErasingUntilStuck,
      12,
    ]);
  });

  test.each([
    [{}, answers.visitsKeepingMarks],
    [restoring, answers.visitsRestoringMarks],
  ])('backtracking with %o visits the right cells', (options, visits) => {
    expect(pairs(solve(tenByTen, 'backtracking', options).route)).toEqual(
      answers.backtrackingRoute,
    );
    expect(cellsWith('advance', eventsOf(tenByTen, 'backtracking', options))).toEqual(visits);
  });

  test('restoring leaves marks on the route alone', () => {
    // The post's program writes its marks in the grid, as -8, and never marks the exit.
    const { marks } = replayOf(tenByTen, 'backtracking', restoring).seek(Infinity);
    const written = (cell) =>
      marks[cell] && cell !== tenByTen.exit ? -8 : numberAt(tenByTen, cell);
    expect(tenByTen.mapCells(written)).toEqual(answers.finalMatrixRestoringMarks);
  });

  test.each(Object.entries(answers.movesByDirectionOrder))(
    'order %s takes %i moves',
    (order, moves) => {
      const names = { E: 'east', S: 'south', W: 'west', N: 'north' };
      const directions = [...order].map((initial) => names[initial]);
      expect(movesOf(tenByTen, 'backtracking', { directions })).toBe(moves);
    },
  );

  test.each(answers.everyExit)('exit at $exit', ({ exit, ...answer }) => {
    const maze = mazeFromRows(withMark(answers.rows, exit, 888));
    expect({
      moves: movesOf(maze, 'backtracking'),
      shortestMoves: movesOf(maze, 'step-counts'),
      visitsKeepingMarks: solve(maze, 'backtracking').visits,
      visitsRestoringMarks: solve(maze, 'backtracking', restoring).visits,
    }).toEqual(answer);
    expect(movesOf(maze, 'breadth-first')).toBe(answer.shortestMoves);
  });
});

describe('the 6 by 5 example', () => {
  const answers = expected.sixByFive;

  test('step counts make exactly the expected calls', () => {
    const calls = eventsOf(sixByFive, 'step-counts')
      .filter(([verb]) => verb === 'write')
      .map(([, row, col, steps]) => [row + 1, col + 1, steps]);
    expect(calls).toEqual(answers.callsAsPaddedRowColumnSteps);
    expect(movesOf(sixByFive, 'step-counts')).toBe(answers.moves);
  });

  test('the finished table is the expected one', () => {
    const at = finalLabels(sixByFive, 'step-counts');
    const table = answers.finalPaddedTable.map((values, row) =>
      values.map((_, col) => at(row - 1, col - 1)),
    );
    expect(table).toEqual(answers.finalPaddedTable);
  });

  test('without the guard the entrance becomes 2, in 54 calls', () => {
    expect(finalLabels(sixByFive, 'unguarded-step-counts')(0, 0)).toBe(2);
    expect(replayOf(sixByFive, 'unguarded-step-counts').run.visits).toBe(54);
  });
});

describe('open rooms', () => {
  const { backtrackingVisitsRestoringMarksWithNoWayOut: sealed, stepCountCalls } =
    expected.openRooms;

  test.each(Object.entries(sealed))(
    'restoring marks in a sealed room of side %s',
    (side, visits) => {
      const maze = mazeFromRows(sealedRoom(Number(side)));
      const solution = solve(maze, 'backtracking', { ...restoring, maxVisits: Infinity });
      expect(solution).toMatchObject({ outcome: 'no-route', visits });
      expect(solve(maze, 'backtracking').visits).toBe(side ** 2);
    },
  );

  test.each(Object.entries(stepCountCalls))('step counts in a room of side %s', (side, calls) => {
    expect(solve(mazeFromRows(room(Number(side))), 'step-counts').visits).toBe(calls);
  });
});
