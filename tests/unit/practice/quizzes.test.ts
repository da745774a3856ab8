import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeFromRows } from '../../../src/core';
import { ALL_METHODS } from '../../../src/core/all-methods';
import { PRACTICE_WORDS } from '../../../src/i18n/areas/practice';
import { languageIn } from '../../../src/i18n/language';
import { lookUps } from '../../../src/practice/look-ups';
import { predictions } from '../../../src/practice/predictions';
import { record } from '../../../src/recording/run';
import { anyRows, mazeOf, sixByFive, tenByTen } from '../../support/mazes';

const language = languageIn('en', PRACTICE_WORDS);

function quizOn(maze, name) {
  if (name === 'look-ups') return lookUps(maze, language);
  return predictions(record(maze, ALL_METHODS[name]), { name, view: 'counts', language });
}

test.each([
  ['backtracking', 0, [2, 1], 'The way south is open, but east comes first.'],
  ['backtracking', 1, [1, 3], 'From (1,2), east is a wall.'],
  ['backtracking', 1, [1, 1], 'That would be a retreat, but (1,2) still has a way forward.'],
  ['backtracking', 11, [2, 4], 'From (1,4), south is marked.'],
  [
    'backtracking',
    11,
    [3, 2],
    'A retreat pops one cell at a time, and (3,2) is further down the stack.',
  ],
  ['erasing', 1, [1, 1], 'From (1,2), west is erased.'],
  ['breadth-first', 2, [2, 1], '(2,1) is waiting, but with 1 cell ahead of it.'],
  ['breadth-first', 2, [5, 5], '(5,5) is not in the frontier: no neighbour has added it yet.'],
  ['look-ups', 0, [5, 2], 'That is grid[5][2]. The first number is the row, and you need row 2.'],
  ['look-ups', 0, [4, 2], 'That is grid[4][2]: you have swapped the two. The row comes first.'],
])('%s, question %i: a pick of %j is explained', (name, index, pick, explanation) => {
  expect(
    quizOn(tenByTen, name)
      .at(index)
      .explain(tenByTen.cellAt(...pick)),
  ).toBe(explanation);
});

test('A* explains by total, then by estimate', () => {
  const maze = mazeOf('.S. ... ..E');
  expect(quizOn(maze, 'a-star').at(0).explain(maze.cellAt(0, 0))).toBe(
    '(0,0) has a total of 5, and another cell has 3.',
  );
  expect(quizOn(maze, 'a-star').at(1).explain(maze.cellAt(0, 2))).toMatch(
    /estimate is 2 and another’s is 1/,
  );
});

test('a lowering asks for the cell and then, without giving it away, for the count', () => {
  const quiz = quizOn(sixByFive, 'step-counts');
  expect(quiz.at(14)).toMatchObject({
    kind: 'cell',
    reason: '(2,5) has a count that can be lowered.',
  });
  expect(quiz.at(15)).toMatchObject({ kind: 'count', answer: 11 });
  expect(quiz.at(15).explain(12)).toContain('(2,4), which holds 10');
});

test.each([
  'look-ups',
  'erasing',
  'backtracking',
  'step-counts',
  'breadth-first',
  'a-star',
  'late-marks',
])('on any maze, %s has an answer in the grid and a reason for every wrong pick', async (name) => {
  await fc.assert(
    fc.property(anyRows(5), fc.nat(), (rows, pick) => {
      const maze = mazeFromRows(rows);
      const quiz = quizOn(maze, name);
      fc.pre(quiz.length > 0);
      const { kind, answer, prompt, reason, explain } = quiz.at(pick % quiz.length);
      const guesses =
        kind === 'cell' ? maze.mapCells((cell) => cell).flat() : [...Array(30).keys()];
      expect(guesses).toContain(answer);
      const said = [prompt, reason, ...guesses.filter((guess) => guess !== answer).map(explain)];
      expect(said.join()).not.toMatch(/[{}]|undefined|NaN|\(-|,-/);
    }),
  );
});

test('a quiz on step counts is passed only after three lowerings', () => {
  const quiz = quizOn(sixByFive, 'step-counts');
  const kinds = Array.from({ length: quiz.toPass }, (_, index) => quiz.at(index).kind);
  expect(kinds.filter((kind) => kind === 'count')).toHaveLength(3);
  const corridor = quizOn(mazeOf('S........E'), 'step-counts');
  expect(corridor.toPass).toBeGreaterThan(corridor.length);
});

test('a quiz on late marks never gives the queue as a reason, which that code does not test', () => {
  const quiz = quizOn(mazeOf('S.. ... ..E'), 'late-marks');
  const { maze } = quiz.at(0).scene;
  for (let index = 0; index < quiz.length; index++) {
    const { answer, explain } = quiz.at(index);
    const wrong = maze
      .mapCells((cell) => cell)
      .flat()
      .filter((cell) => cell !== answer);
    expect(wrong.map(explain).join(' ')).not.toContain('in the queue already');
  }
});
