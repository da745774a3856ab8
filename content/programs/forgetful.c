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

const Cell NONE = {-1, -1};

// region is-open
bool is_open(int row, int col) {
    if (row < 0 || col < 0) return false;
    if (row >= ROWS || col >= COLS) return false;
    return grid[row][col] > 0;
}
// endregion

// region forgetful
Cell first_open_neighbour(int row, int col) {
    for (int i = 0; i < WAYS; i++) {
        int r = row + DIRECTIONS[i].row;  // @blocked
        int c = col + DIRECTIONS[i].col;  // @blocked
        if (!is_open(r, c)) continue;  // try the next direction @blocked
        return (Cell){r, c};
    }
    return NONE;
}

bool walk(void) {
    Cell here = start;  // @begin
    while (here.row != goal.row || here.col != goal.col) {
        Cell way = first_open_neighbour(here.row, here.col);
        if (way.row == NONE.row) return false;  // stuck @stuck
        here = way;  // @wander
        printf("(%d, %d)\n", way.row, way.col);
    }
    return true;  // found @found
}
// endregion

// On many mazes this never stops. Press Ctrl+C to end it.
int main(void) {
    printf("(%d, %d)\n", start.row, start.col);
    if (walk()) {
        printf("found\n");
    } else {
        printf("stuck\n");
    }
    return 0;
}
