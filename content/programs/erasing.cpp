#include <iostream>
using namespace std;

struct Cell {
    int row, col;
};

// region maze
const int ROWS = 2, COLS = 3, WAYS = 4;
int grid[ROWS][COLS] = {
    {8, 1, 0},
    {0, 1, 888},
};
const Cell start = {0, 0}, goal = {1, 2};
// east, south, west, north
const Cell DIRECTIONS[WAYS] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
// endregion

const Cell NONE = {-1, -1};

// region is-open
bool is_open(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (row >= ROWS || col >= COLS) return false;
    return grid[row][col] > 0;
}
// endregion

// region erasing
Cell first_open_neighbour(int row, int col) {
    for (Cell dir : DIRECTIONS) {
        int r = row + dir.row, c = col + dir.col;  // @blocked @seen
        if (!is_open(r, c)) continue;  // a wall, or erased @blocked @seen
        return {r, c};  // @clear
    }
    return NONE;
}

bool walk() {
    Cell here = start;  // @begin
    while (here.row != goal.row || here.col != goal.col) {
        Cell way = first_open_neighbour(here.row, here.col);
        if (way.row == NONE.row) return false;  // stuck @stuck
        grid[here.row][here.col] = -8;  // erase this cell @erase
        here = way;  // @walk
        cout << "(" << way.row << ", " << way.col << ")\n";
    }
    return true;  // found @found
}
// endregion

int main() {
    cout << "(" << start.row << ", " << start.col << ")\n";
    if (walk()) {
        cout << "found\n";
    } else {
        cout << "stuck\n";
    }
    return 0;
}
