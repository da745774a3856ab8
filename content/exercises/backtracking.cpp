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

// Return an empty vector if there is no route.
vector<Cell> find_route(const Grid& grid, Cell start, Cell goal) {
    Grid marked(grid.size(), vector<int>(grid[0].size()));
    marked[start.row][start.col] = true;
    vector<Cell> stack = {start};
    while (!stack.empty() && !(stack.back() == goal)) {
        bool advanced = false;
        for (Cell cell : open_neighbours(grid, stack.back().row, stack.back().col)) {
            if (marked[cell.row][cell.col]) continue;
            marked[cell.row][cell.col] = true;
            stack.push_back(cell);  // advance
            advanced = true;
            break;
        }
        if (!advanced) stack.pop_back();  // no neighbour was new: retreat
    }
    return stack;
}
