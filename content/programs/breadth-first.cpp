#include <algorithm>
#include <iostream>
#include <queue>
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

const Cell NONE = {-1, -1};
bool marked[ROWS][COLS];
Cell came_from[ROWS][COLS];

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

// region route-back
vector<Cell> route_back() {
    vector<Cell> backwards;
    Cell here = goal;
    while (here.row != NONE.row) {  // @found
        backwards.push_back(here);  // @found
        here = came_from[here.row][here.col];  // @found
    }
    reverse(backwards.begin(), backwards.end());  // @found
    return backwards;  // reversed @found
}
// endregion

// region breadth-first
vector<Cell> breadth_first() {
    queue<Cell> queue;
    marked[start.row][start.col] = true;  // @start
    came_from[start.row][start.col] = NONE;  // @start
    queue.push(start);  // @start
    while (!queue.empty()) {
        Cell here = queue.front();  // from the front @visit
        queue.pop();  // @visit
        if (here.row == goal.row && here.col == goal.col) {
            return route_back();  // found @found
        }
        for (Cell dir : DIRECTIONS) {
            int r = here.row + dir.row, c = here.col + dir.col;  // @blocked @seen
            if (!is_open(r, c)) continue;  // @blocked
            if (marked[r][c]) continue;  // @seen
            marked[r][c] = true;  // @discover
            came_from[r][c] = here;  // @discover
            queue.push({r, c});  // to the back @discover
        }
    }
    return {};  // no route @no-route
}
// endregion

int main() {
    vector<Cell> route = breadth_first();
    if (route.empty()) {
        cout << "no route\n";
    } else {
        print_route(route);
    }
    return 0;
}
