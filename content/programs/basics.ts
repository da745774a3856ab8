const grid = [
  [8, 1, 0],
  [0, 1, 888],
];
const goal = { row: 1, col: 2 };

// region is-open
function isOpen(row: number, col: number): boolean {
  if (row < 0 || col < 0) return false;
  if (row >= grid.length || col >= grid[0].length) return false;
  return grid[row][col] > 0;
}
// endregion

// region neighbours
function openNeighbours(row: number, col: number): number[][] {
  const cells = [];
  for (const [down, across] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const [r, c] = [row + down, col + across];
    if (isOpen(r, c)) cells.push([r, c]);
  }
  return cells;
}
// endregion

// region corridor
function corridor(row: number, col: number): number {
  if (!isOpen(row, col)) return 0;
  return 1 + corridor(row, col + 1);
}
// endregion

// region estimate
function estimate(row: number, col: number): number {
  return Math.abs(row - goal.row) + Math.abs(col - goal.col);
}
// endregion

console.log(JSON.stringify([openNeighbours(0, 0), corridor(0, 0), estimate(0, 0)]));
