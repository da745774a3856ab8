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

typedef struct {
    int row, col, tried;
} Entry;

bool marked[ROWS][COLS];
Entry stack[ROWS * COLS];

// region is-open
bool is_open(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (row >= ROWS || col >= COLS) return false;
    return grid[row][col] > 0;
}
// endregion

// region backtracking
int backtrack(void) {
    int size = 0;
    marked[start.row][start.col] = true;  // @begin
    stack[size++] = (Entry){start.row, start.col, 0};  // @begin
    while (size > 0) {
        Entry top = stack[size - 1];  // the top entry
        if (top.row == goal.row && top.col == goal.col) {
            return size;  // found @found
        }
        if (top.tried == WAYS) {  // @retreat
            size--;  // a dead end: retreat @retreat
            continue;
        }
        Cell dir = DIRECTIONS[top.tried];  // @blocked @seen
        stack[size - 1].tried++;  // cross it off @blocked @seen
        int r = top.row + dir.row, c = top.col + dir.col;
        if (!is_open(r, c)) continue;  // @blocked
        if (marked[r][c]) continue;  // @seen
        marked[r][c] = true;  // @advance
        stack[size++] = (Entry){r, c, 0};  // advance @advance
    }
    return 0;  // no route @no-route
}
// endregion

int main(void) {
    int length = backtrack();
    if (length == 0) printf("no route\n");
    for (int i = 0; i < length; i++) {
        printf("(%d, %d)\n", stack[i].row, stack[i].col);
    }
    return 0;
}
