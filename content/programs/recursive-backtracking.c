#include <stdbool.h>
#include <stdio.h>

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

bool marked[ROWS][COLS];
Cell route[ROWS * COLS];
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

// region recursive-backtracking
bool explore(int row, int col) {
    marked[row][col] = true;  // @advance
    route[size++] = (Cell){row, col};  // @advance
    if (row == goal.row && col == goal.col) return true;  // found @found
    for (int i = 0; i < WAYS; i++) {
        int r = row + DIRECTIONS[i].row;  // @blocked @seen
        int c = col + DIRECTIONS[i].col;  // @blocked @seen
        if (!is_open(r, c)) continue;  // @blocked
        if (marked[r][c]) continue;  // @seen
        if (explore(r, c)) return true;
    }
    size--;  // a dead end: retreat @retreat
    return false;  // @retreat
}

int find_route(void) {
    if (explore(start.row, start.col)) return size;
    return 0;  // no route @no-route
}
// endregion

int main(void) {
    int length = find_route();
    if (length == 0) {
        printf("no route\n");
    } else {
        print_route(length);
    }
    return 0;
}
