#include <algorithm>
#include <cstdlib>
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

struct Entry {
    int total, estimate, turn;
    Cell cell;
};

// Reversed, because a priority_queue gives the greatest first.
bool operator<(Entry a, Entry b) {
    if (a.total != b.total) return a.total > b.total;
    if (a.estimate != b.estimate) return a.estimate > b.estimate;
    return a.turn > b.turn;
}

const Cell NONE = {-1, -1};
bool reached[ROWS][COLS], done[ROWS][COLS];
int cost[ROWS][COLS];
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

vector<Cell> route_back() {
    vector<Cell> backwards;
    Cell here = goal;
    while (here.row != NONE.row) {
        backwards.push_back(here);
        here = came_from[here.row][here.col];
    }
    reverse(backwards.begin(), backwards.end());
    return backwards;  // reversed
}

// region estimate
int estimate(int row, int col) {
    return abs(row - goal.row) + abs(col - goal.col);
}
// endregion

// region a-star
vector<Cell> a_star() {
    priority_queue<Entry> frontier;
    int turn = 0;
    reached[start.row][start.col] = true;  // @start
    cost[start.row][start.col] = 0;  // @start
    came_from[start.row][start.col] = NONE;  // @start
    // total, estimate, turn, cell
    frontier.push({0, 0, 0, start});  // @start
    while (!frontier.empty()) {
        Cell here = frontier.top().cell;  // the lowest total @visit @take
        frontier.pop();  // @visit @take
        if (done[here.row][here.col]) continue;  // an old entry @take
        done[here.row][here.col] = true;  // @visit
        if (here.row == goal.row && here.col == goal.col) {
            return route_back();  // found @found
        }
        for (Cell dir : DIRECTIONS) {
            int r = here.row + dir.row, c = here.col + dir.col;  // @blocked @seen
            if (!is_open(r, c)) continue;  // @blocked
            int steps = cost[here.row][here.col] + 1;  // @seen
            if (reached[r][c] && cost[r][c] <= steps) continue;  // @seen
            reached[r][c] = true;  // @discover
            cost[r][c] = steps;  // @discover
            came_from[r][c] = here;  // @discover
            int left = estimate(r, c);  // @discover
            turn--;  // the newest wins a complete tie
            frontier.push({steps + left, left, turn, {r, c}});  // @discover
        }
    }
    return {};  // no route @no-route
}
// endregion

int main() {
    vector<Cell> route = a_star();
    if (route.empty()) {
        cout << "no route\n";
    } else {
        print_route(route);
    }
    return 0;
}
