#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int row, col;
} Cell;

// region maze
enum { ROWS = 2, COLS = 3, WAYS = 4 };
int grid[ROWS][COLS] = {
    {8, 1, 0},
    {0, 1, 888},
};
const Cell start = {0, 0}, goal = {1, 2};
// east, south, west, north
const Cell DIRECTIONS[WAYS] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
// endregion

typedef struct {
    int total, estimate, turn;
    Cell cell;
} Entry;

const Cell NONE = {-1, -1};
bool reached[ROWS][COLS], done[ROWS][COLS];
int cost[ROWS][COLS];
Cell came_from[ROWS][COLS];
Cell route[ROWS * COLS];
Entry frontier[ROWS * COLS * WAYS + 1];
int size = 0;

void print_route(int length) {
    for (int i = 0; i < length; i++) {
        printf("(%d, %d) ", route[i].row, route[i].col);
    }
    printf("\n");
}

// region is-open
bool is_open(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (row >= ROWS || col >= COLS) return false;
    return grid[row][col] > 0;
}
// endregion

int route_back(void) {
    Cell backwards[ROWS * COLS];
    int length = 0;
    Cell here = goal;
    while (here.row != NONE.row) {
        backwards[length++] = here;
        here = came_from[here.row][here.col];
    }
    for (int i = 0; i < length; i++) {
        route[i] = backwards[length - 1 - i];  // reversed
    }
    return length;
}

bool comes_before(Entry a, Entry b) {
    if (a.total != b.total) return a.total < b.total;
    if (a.estimate != b.estimate) return a.estimate < b.estimate;
    return a.turn < b.turn;
}

Cell take_best(void) {
    int best = 0;
    for (int i = 1; i < size; i++) {
        if (comes_before(frontier[i], frontier[best])) best = i;
    }
    Cell cell = frontier[best].cell;
    size--;
    frontier[best] = frontier[size];
    return cell;
}

// region estimate
int estimate(int row, int col) {
    return abs(row - goal.row) + abs(col - goal.col);
}
// endregion

// region a-star
int a_star(void) {
    int turn = 0;
    reached[start.row][start.col] = true;  // @start
    cost[start.row][start.col] = 0;  // @start
    came_from[start.row][start.col] = NONE;  // @start
    // total, estimate, turn, cell
    frontier[size++] = (Entry){0, 0, 0, start};  // @start
    while (size > 0) {
        Cell here = take_best();  // the lowest total @visit @take
        if (done[here.row][here.col]) continue;  // an old entry @take
        done[here.row][here.col] = true;  // @visit
        if (here.row == goal.row && here.col == goal.col) {
            return route_back();  // found @found
        }
        for (int i = 0; i < WAYS; i++) {
            int r = here.row + DIRECTIONS[i].row;  // @blocked @seen
            int c = here.col + DIRECTIONS[i].col;  // @blocked @seen
            if (!is_open(r, c)) continue;  // @blocked
            int steps = cost[here.row][here.col] + 1;  // @seen
            if (reached[r][c] && cost[r][c] <= steps) continue;  // @seen
            reached[r][c] = true;  // @discover
            cost[r][c] = steps;  // @discover
            came_from[r][c] = here;  // @discover
            int left = estimate(r, c);  // @discover
            turn--;  // the newest wins a complete tie
            Entry entry = {steps + left, left, turn, {r, c}};  // @discover
            frontier[size++] = entry;  // @discover
        }
    }
    return 0;  // no route @no-route
}
// endregion

int main(void) {
    int length = a_star();
    if (length == 0) {
        printf("no route\n");
    } else {
        print_route(length);
    }
    return 0;
}
