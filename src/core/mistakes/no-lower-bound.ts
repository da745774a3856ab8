import type { Test } from './search-with';

/** at(-1) reads the last item, just as [-1] does in Python. */
export const canEnter: Test = (grid, row, col) => {
  // Missing: if (row < 0 || col < 0) return false;
  if (row >= grid.length || col >= grid[0].length) return false; // @blocked
  return Number(grid.at(row)?.at(col)) > 0; // @blocked
};
