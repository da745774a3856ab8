import { expect, test } from 'vitest';
import { MazeError, mazeFromRows, mazeToRows, readMaze, solve } from '../../../src/core';
import { mazeOf } from '../../support/mazes';

const maze = mazeOf('S.E');
const solving = (options) => () => solve(maze, 'backtracking', options);

test.each([
  ['a reading for its maze', () => solve(readMaze('S.\n#E'), 'erasing'), /readMaze\(text\)\.maze/],
  ['rows for a maze', () => solve([[8, 888]], 'a-star'), /maze must be .* not an array/],
  ['no maze', () => solve(undefined, 'a-star'), /maze must be .* not undefined/],
  ['rows to mazeToRows', () => mazeToRows([[8, 888]]), /maze must be/],
  ['text for rows', () => mazeFromRows('8 888'), /use readMaze/],
  ['rows of text', () => mazeFromRows(['S.', '.E']), /use readMaze/],
  ['a flat list', () => mazeFromRows([8, 1, 888]), /array of rows/],
  ['missing rows', () => mazeFromRows(Array(2)), /array of rows/],
  ['rows for text', () => readMaze([[8, 888]]), /text must be a string/],
  ['a number for the wall', () => readMaze('0 1\n0 0', { wall: 1 }), /wall must be .* in quotes/],
  ['a wall with no braces', () => readMaze('0 1\n0 0', '1'), /options must be an object/],
  ['directions with no braces', solving(['east']), /options must be an object/],
  ['one direction, not listed', solving({ directions: 'east' }), /list of names/],
  ['offsets for directions', solving({ directions: [[0, 1]] }), /list of names/],
  ['a misspelt option', solving({ direction: ['east'] }), /Unknown option "direction"/],
  ['a word for a switch', solving({ restoreMarks: 'false' }), /true or false, not "false"/],
  ['a budget that is no number', solving({ maxVisits: NaN }), /maxVisits must be/],
  ['a negative budget', solving({ maxVisits: -1 }), /maxVisits must be/],
])('%s is a TypeError that says what to pass', (_, call, message) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test('a wrong name or direction is refused by name', () => {
  expect(() => solve(maze, 'toString')).toThrow(/Unknown solver "toString"/);
  expect(solving({ directions: ['up'] })).toThrow(/up\. Use east/);
  expect(solving({ directions: ['east', 'east'] })).toThrow(/repeated/);
});

test('an unmarked end is never put on top of the other', () => {
  expect(() => mazeFromRows([[888, 1]])).toThrow(MazeError);
  expect(() => mazeFromRows([[888, 1]])).toThrow(/with 8: .* since 888 is there/);
  expect(() => mazeFromRows([[1, 8]])).toThrow(/with 888: .* since 8 is there/);
});

test('typed arrays are rows, and an option may be undefined', () => {
  const typed = mazeFromRows([Int16Array.of(8, 1, 888)]);
  expect(solve(typed, 'a-star', { directions: undefined }).route).toHaveLength(3);
});
