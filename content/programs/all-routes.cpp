#include <iostream>
#include <stack>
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

struct Entry {
    int row, col, tried;
};

bool marked[ROWS][COLS];

// region is-open
bool is_open(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (row >= ROWS || col >= COLS) return false;
    return grid[row][col] > 0;
}
// endregion

// region all-routes
int count_routes() {
    int count = 0;
    stack<Entry> stack;  // row, col, tried
    marked[start.row][start.col] = true;  // @begin
    stack.push({start.row, start.col, 0});  // @begin
    while (!stack.empty()) {
        Entry top = stack.top();  // the top entry
        bool at_goal = top.row == goal.row && top.col == goal.col;
        if (at_goal) count++;  // and do not stop @countRoute
        if (at_goal || top.tried == WAYS) {
            stack.pop();  // retreat @retreat
            marked[top.row][top.col] = false;  // unmark @unmark
            continue;
        }
        Cell dir = DIRECTIONS[top.tried];  // @blocked @seen
        stack.top().tried++;  // cross it off @blocked @seen
        int r = top.row + dir.row, c = top.col + dir.col;
        if (!is_open(r, c)) continue;  // @blocked
        if (marked[r][c]) continue;  // @seen
        marked[r][c] = true;  // @advance
        stack.push({r, c, 0});  // advance @advance
    }
    return count;  // @found @no-route
}
// endregion

int main() {
    cout << count_routes() << "\n";
    return 0;
}
