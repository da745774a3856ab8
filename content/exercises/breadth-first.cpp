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
vector<Cell> shortest_route(const Grid& grid, Cell start, Cell goal) {
    const Cell NONE = {-1, -1};
    vector<vector<Cell>> came_from(grid.size(), vector<Cell>(grid[0].size(), NONE));
    came_from[start.row][start.col] = start;
    queue<Cell> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        Cell here = waiting.front();
        waiting.pop();
        if (here == goal) {
            vector<Cell> route = {here};
            while (!(here == start)) {
                here = came_from[here.row][here.col];
                route.push_back(here);
            }
            reverse(route.begin(), route.end());
            return route;
        }
        for (Cell cell : open_neighbours(grid, here.row, here.col)) {
            if (came_from[cell.row][cell.col] == NONE) {
                came_from[cell.row][cell.col] = here;  // mark it as it joins
                waiting.push(cell);
            }
        }
    }
    return {};
}
