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
// north, west, east, south
const Cell DIRECTIONS[WAYS] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
// endregion

// The ring moves every cell one row down and one column right.
Cell table_start, table_goal;
int table[ROWS + 2][COLS + 2];
Cell route[ROWS * COLS];

void print_route(int length) {
    for (int i = 0; i < length; i++) {
        printf("(%d, %d) ", route[i].row, route[i].col);
    }
    printf("\n");
}

// region prepare-table
void prepare_table(void) {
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
    for (int i = 0; i < WAYS; i++) {
        int r = row + DIRECTIONS[i].row;  // @blocked @seen
        int c = col + DIRECTIONS[i].col;  // @blocked @seen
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
int walk_down(void) {
    int row = table_goal.row, col = table_goal.col;
    bool same = goal.row == start.row && goal.col == start.col;
    if (table[row][col] == 0 && !same) return 0;  // no route @no-route
    int length = table[row][col] + 1;
    for (int steps = table[row][col]; steps > 0; steps--) {
        route[steps] = (Cell){row - 1, col - 1};  // @descend
        for (int i = 0; i < WAYS; i++) {
            int r = row + DIRECTIONS[i].row;
            int c = col + DIRECTIONS[i].col;
            if (table[r][c] == steps - 1) {
                row = r;
                col = c;
                break;
            }
        }
    }
    route[0] = start;
    return length;  // @found
}
// endregion

int main(void) {
    table_start = (Cell){start.row + 1, start.col + 1};
    table_goal = (Cell){goal.row + 1, goal.col + 1};
    prepare_table();
    search(table_start.row, table_start.col, 0);
    int length = walk_down();
    if (length == 0) {
        printf("no route\n");
    } else {
        print_route(length);
    }
    return 0;
}
