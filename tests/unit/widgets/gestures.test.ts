import { expect, test } from 'vitest';
import { mazeToRows } from '../../../src/core';
import { MazeStore } from '../../../src/state/maze-store';
import { Gestures } from '../../../src/widgets/board/gestures';
import { mazeOf, rowsOf } from '../../support/mazes';

/** Drags along a maze of one row. An undefined column is outside the grid. */
function dragged(art, first, ...rest) {
  const store = new MazeStore(mazeOf(art));
  const gestures = new Gestures(store);
  const cell = (col) => (col === undefined ? col : store.maze.cellAt(0, col));
  gestures.press(cell(first));
  for (const col of rest) gestures.drag(cell(col));
  return {
    store,
    gestures,
    cell,
    shows: (wanted) => expect(mazeToRows(store.maze)).toEqual(rowsOf(wanted)),
  };
}

test('a quick drag paints the cells it skipped, as one undo step', () => {
  const { store, gestures, shows } = dragged('S.#..E', 1, 4);
  gestures.release();
  shows('S####E');
  store.undo();
  shows('S.#..E');
});

test('a drag that the browser takes for a scroll changes nothing', () => {
  const { store, gestures, shows } = dragged('S...E', 1, 2);
  gestures.cancel();
  shows('S...E');
  expect(store.canUndo).toBe(false);
});

test('an end follows the drag over walls and leaves them standing', () => {
  const { gestures, shows } = dragged('S.#.#E', 5, 4, 3, 2);
  shows('S.#E#.');
  gestures.drag(undefined);
  gestures.release();
  shows('S.#E#.');
});

test('a tap picks an end up and another puts it down', () => {
  const { gestures, cell, shows } = dragged('S..E', 3);
  gestures.release();
  gestures.click();
  expect(gestures.carried).toBe('exit');
  gestures.press(cell(1));
  gestures.release();
  gestures.click();
  shows('SE..');
  expect(gestures.carried).toBeUndefined();
});

test('a press that the browser does not call a click changes nothing', () => {
  const { gestures, shows } = dragged('S..E', 1);
  gestures.release();
  shows('S..E');
});
