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

const int NOT_REACHED = 1000000;

void search(const Grid& grid, Grid& table, Cell here, int steps) {
    table[here.row][here.col] = steps;
    for (Cell cell : open_neighbours(grid, here.row, here.col)) {
        if (table[cell.row][cell.col] > steps + 1) search(grid, table, cell, steps + 1);
    }
}

int count_steps(const Grid& grid, Cell start, Cell goal) {
    Grid table(grid.size(), vector<int>(grid[0].size(), NOT_REACHED));
    search(grid, table, start, 0);
    int steps = table[goal.row][goal.col];
    return steps == NOT_REACHED ? -1 : steps;
}
