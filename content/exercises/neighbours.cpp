#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

struct Cell {
    int row, col;
    bool operator==(Cell other) const { return row == other.row && col == other.col; }
};

const Cell DIRECTIONS[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // east, south, west, north

vector<Cell> open_neighbours(const Grid& grid, int row, int col) {
    int rows = grid.size(), cols = grid[0].size();
    vector<Cell> cells;
    for (Cell direction : DIRECTIONS) {
        int r = row + direction.row;
        int c = col + direction.col;
        if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] != 0) {
            cells.push_back({r, c});
        }
    }
    return cells;
}
