#include <algorithm>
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
// north, west, east, south
const Cell DIRECTIONS[WAYS] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
// endregion

// The ring moves every cell one row down and one column right.
const Cell table_start = {start.row + 1, start.col + 1};
const Cell table_goal = {goal.row + 1, goal.col + 1};
int table[ROWS + 2][COLS + 2];

void print_route(vector<Cell> cells) {
    for (Cell cell : cells) {
        cout << "(" << cell.row << ", " << cell.col << ") ";
    }
    cout << "\n";
}

// region prepare-table
void prepare_table() {
    for (int r = 0; r < ROWS + 2; r++) {
        for (int c = 0; c < COLS + 2; c++) {
            bool ring = r == 0 || r > ROWS || c == 0 || c > COLS;  // @addRing
            table[r][c] = ring ? -1 : grid[r - 1][c - 1];  // @addRing
        }
    }

    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            // a wall
            if (table[r][c] == 0) table[r][c] = -1;  // @blockWalls
        }
    }

    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            // not reached yet
            if (table[r][c] > 0) table[r][c] = 0;  // @clearOpen
        }
    }
}
// endregion

// region step-counts
void search(int row, int col, int steps) {
    table[row][col] = steps;  // @write
    for (Cell dir : DIRECTIONS) {
        int r = row + dir.row, c = col + dir.col;  // @blocked @seen
        if (r == table_start.row && c == table_start.col) {  // @blocked
            continue;  // the guard @blocked
        }
        int count = table[r][c];  // @seen
        bool is_better = count == 0 || count > steps + 1;  // @seen
        if (!is_better) continue;  // @seen
        search(r, c, steps + 1);
    }
    return;  // back to the call before @leave
}
// endregion

// region step-counts walk-down
vector<Cell> walk_down() {
    int row = table_goal.row, col = table_goal.col;
    bool same = goal.row == start.row && goal.col == start.col;
    if (table[row][col] == 0 && !same) return {};  // no route @no-route
    vector<Cell> backwards;
    for (int steps = table[row][col]; steps > 0; steps--) {
        backwards.push_back({row - 1, col - 1});  // @descend
        for (Cell dir : DIRECTIONS) {
            int r = row + dir.row, c = col + dir.col;
            if (table[r][c] == steps - 1) {
                row = r;
                col = c;
                break;
            }
        }
    }
    backwards.push_back(start);
    reverse(backwards.begin(), backwards.end());  // @found
    return backwards;  // reversed @found
}
// endregion

int main() {
    prepare_table();
    search(table_start.row, table_start.col, 0);
    vector<Cell> route = walk_down();
    if (route.empty()) {
        cout << "no route\n";
    } else {
        print_route(route);
    }
    return 0;
}
