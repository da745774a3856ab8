import type { Test } from './search-with';

export const canEnter: Test = (grid, row, col) => {
  if (row < 0 || row >= grid.length) return false; // @blocked
  if (col < 0 || col >= grid[0].length) return false; // @blocked
  return grid[col][row] > 0; // @blocked
  // Should be: return grid[row][col] > 0;
};
