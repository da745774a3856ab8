#include <iostream>
#include <vector>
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

bool marked[ROWS][COLS];
vector<Cell> route;

void print_route(vector<Cell> cells) {
    for (Cell cell : cells) {
        cout << "(" << cell.row << ", " << cell.col << ") ";
    }
    cout << "\n";
}

// region is-open
bool is_open(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (row >= ROWS || col >= COLS) return false;
    return grid[row][col] > 0;
}
// endregion

// region recursive-backtracking
bool explore(int row, int col) {
    marked[row][col] = true;  // @advance
    route.push_back({row, col});  // @advance
    if (row == goal.row && col == goal.col) return true;  // found @found
    for (Cell dir : DIRECTIONS) {
        int r = row + dir.row, c = col + dir.col;  // @blocked @seen
        if (!is_open(r, c)) continue;  // @blocked
        if (marked[r][c]) continue;  // @seen
        if (explore(r, c)) return true;
    }
    route.pop_back();  // a dead end: retreat @retreat
    return false;  // @retreat
}

vector<Cell> find_route() {
    if (explore(start.row, start.col)) return route;
    return {};  // no route @no-route
}
// endregion

int main() {
    vector<Cell> answer = find_route();
    if (answer.empty()) {
        cout << "no route\n";
    } else {
        print_route(answer);
    }
    return 0;
}
