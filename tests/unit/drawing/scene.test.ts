import { expect, test } from 'vitest';
import { layersOf } from '../../../src/drawing/layers';
import { mazeOf } from '../../support/mazes';
import { shotsFor } from '../../support/runs';

const maze = mazeOf('S. E#');

test('a finished run draws its route through cell centres, and what it abandoned', () => {
  const { scene } = shotsFor(maze, 'backtracking')();
  expect(layersOf({ ...scene, maze }).find(({ concept }) => concept === 'route').path).toBe(
    'M10 10L10 30',
  );
  expect(scene.tiles.get(maze.cellAt(0, 1))).toBe('abandoned');
  expect(scene.current).toBeUndefined();
});

test('the table is prepared in three steps', () => {
  const at = shotsFor(maze, 'step-counts', {}, { view: 'numbers' });
  const stages = [0, 1, 2, 3].map((step) => {
    const { labels, ring } = at(step).scene;
    return `${ring} ${maze.mapCells((cell) => labels.get(cell))}`;
  });
  expect(stages).toEqual([
    'reserved 8,1,888,0',
    'drawn 8,1,888,0',
    'drawn 8,1,888,-1',
    'drawn 0,0,0,-1',
  ]);
});
