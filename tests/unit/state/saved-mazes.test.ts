import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mazeToRows } from '../../../src/core';
import { openRoom } from '../../../src/core/edits';
import { mazeOf, rowsOf } from '../../support/mazes';

const KEY = 'maze-notebook:maze:lesson';
let stored;

/** The store as a freshly loaded page gets it. */
async function open() {
  vi.resetModules();
  const { savedMaze } = await import('../../../src/state/saved-mazes');
  return savedMaze({ id: 'lesson', maxSide: 4096 }, mazeOf('S.E'));
}

beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('version 1 of the stored format opens', async () => {
  stored.set(KEY, '{"version":1,"maze":"2.2.0.3.N"}');
  expect(mazeToRows((await open()).maze)).toEqual(rowsOf('S# .E'));
});

test('an edit survives a reload, and a draft does not', async () => {
  const store = await open();
  store.commit(mazeOf('S#E'));
  store.draft(mazeOf('E#S'));
  expect(mazeToRows((await open()).maze)).toEqual(rowsOf('S#E'));
});

test.each([
  '{',
  'null',
  '{"version":1}',
  '{"version":1,"maze":"9.9.0.1.N"}',
  '{"version":99,"maze":"2.2.0.3.N"}',
])('unreadable %s gives the example and is left alone', async (text) => {
  stored.set(KEY, text);
  expect(mazeToRows((await open()).maze)).toEqual(rowsOf('S.E'));
  expect(stored.get(KEY)).toBe(text);
});

test('with no storage, editing works and the store says that it is unsaved', async () => {
  vi.stubGlobal('localStorage', undefined);
  const store = await open();
  store.commit(mazeOf('S#E'));
  expect([mazeToRows(store.maze), store.isAtRisk]).toEqual([rowsOf('S#E'), true]);
});

test('undo and redo walk the history, and a new edit ends the future', async () => {
  const store = await open();
  store.commit(mazeOf('S#E'));
  store.commit(mazeOf('S#E'));
  store.undo();
  expect([store.canUndo, store.canRedo]).toEqual([false, true]);
  expect(mazeToRows((await open()).maze)).toEqual(rowsOf('S.E'));
  store.redo();
  expect(mazeToRows(store.maze)).toEqual(rowsOf('S#E'));
  store.undo();
  store.commit(mazeOf('E.S'));
  expect(store.canRedo).toBe(false);
});

test('the history outlasts a reload, and huge mazes do not push a small one out of it', async () => {
  let store = await open();
  store.commit(mazeOf('S#E'));
  for (const side of [999, 1000, 1001, 1002]) store.commit(openRoom(side));
  store = await open();
  const sides = [];
  while (store.canUndo) {
    store.undo();
    sides.push(store.maze.cols);
  }
  expect(sides).toEqual([1001, 1000, 3, 3]);
});

test('what was undone can be redone after a reload', async () => {
  const store = await open();
  store.commit(mazeOf('S#E'));
  store.undo();
  const again = await open();
  again.redo();
  expect(mazeToRows(again.maze)).toEqual(rowsOf('S#E'));
});
