#include <stdbool.h>
#include <stdio.h>

enum { ROWS = 2, COLS = 3 };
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
typedef struct { int row, col; } Cell;

// east, south, west, north
const Cell DIRECTIONS[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int open_neighbours(int row, int col, Cell cells[]) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int r = row + DIRECTIONS[i].row;
        int c = col + DIRECTIONS[i].col;
        if (is_open(r, c)) cells[count++] = (Cell){r, c};
    }
    return count;
}
// endregion

// region corridor
int corridor(int row, int col) {
    if (!is_open(row, col)) return 0;
    return 1 + corridor(row, col + 1);
}
// endregion

int main(void) {
    Cell cells[4];
    int count = open_neighbours(0, 0, cells);
    for (int i = 0; i < count; i++) {
        printf("(%d, %d) ", cells[i].row, cells[i].col);
    }
    printf("\n");
    printf("%d\n", corridor(0, 0));
    return 0;
}
