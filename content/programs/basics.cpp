#include <iostream>
#include <vector>
using namespace std;

const int ROWS = 2, COLS = 3;
int grid[ROWS][COLS] = {
    {8, 1, 0},
    {0, 1, 888},
};

// region is-open
bool is_open(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (row >= ROWS || col >= COLS) return false;
    return grid[row][col] > 0;
}
// endregion

// region neighbours
struct Cell { int row, col; };

// east, south, west, north
const Cell DIRECTIONS[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

vector<Cell> open_neighbours(int row, int col) {
    vector<Cell> cells;
    for (Cell dir : DIRECTIONS) {
        int r = row + dir.row, c = col + dir.col;
        if (is_open(r, c)) cells.push_back({r, c});
    }
    return cells;
}
// endregion

// region corridor
int corridor(int row, int col) {
    if (!is_open(row, col)) return 0;
    return 1 + corridor(row, col + 1);
}
// endregion

int main() {
    for (Cell cell : open_neighbours(0, 0)) {
        cout << "(" << cell.row << ", " << cell.col << ") ";
    }
    cout << "\n";
    cout << corridor(0, 0) << "\n";
    return 0;
}
