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

int routes_from(const Grid& grid, Grid& marked, Cell here, Cell goal) {
    if (here == goal) return 1;
    marked[here.row][here.col] = true;
    int count = 0;
    for (Cell cell : open_neighbours(grid, here.row, here.col)) {
        if (!marked[cell.row][cell.col]) count += routes_from(grid, marked, cell, goal);
    }
    marked[here.row][here.col] = false;  // another route may need this cell
    return count;
}

int count_routes(const Grid& grid, Cell start, Cell goal) {
    Grid marked(grid.size(), vector<int>(grid[0].size()));
    return routes_from(grid, marked, start, goal);
}
