import { expect, test } from 'vitest';
import { pathOf } from '../../../src/widgets/debugger/overlays';

test('shaded cells are joined along their rows, whatever their order, and also off the edge', () => {
  const cells = [
    [1, 2],
    [0, 0],
    [1, 0],
    [0, -1],
    [1, 3],
    [0, 0],
  ].map(([row, col]) => ({ row, col }));
  expect(pathOf('fill', cells)).toBe('M-20 0h40v20h-40zM0 20h20v20h-20zM40 20h40v20h-40z');
  expect(pathOf('fill', [])).toBe('');
});
