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
bool marked[ROWS][COLS];
Cell came_from[ROWS][COLS];
Cell queue[ROWS * COLS];
Cell route[ROWS * COLS];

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

// region route-back
int route_back(void) {
    Cell backwards[ROWS * COLS];
    int length = 0;
    Cell here = goal;
    while (here.row != NONE.row) {  // @found
        backwards[length++] = here;  // @found
        here = came_from[here.row][here.col];  // @found
    }
    for (int i = 0; i < length; i++) {
        route[i] = backwards[length - 1 - i];  // reversed @found
    }
    return length;  // @found
}
// endregion

// region breadth-first
int breadth_first(void) {
    int front = 0, rear = 0;
    marked[start.row][start.col] = true;  // @start
    came_from[start.row][start.col] = NONE;  // @start
    queue[rear++] = start;  // @start
    while (front < rear) {
        Cell here = queue[front++];  // from the front @visit
        if (here.row == goal.row && here.col == goal.col) {
            return route_back();  // found @found
        }
        for (int i = 0; i < WAYS; i++) {
            int r = here.row + DIRECTIONS[i].row;  // @blocked @seen
            int c = here.col + DIRECTIONS[i].col;  // @blocked @seen
            if (!is_open(r, c)) continue;  // @blocked
            if (marked[r][c]) continue;  // @seen
            marked[r][c] = true;  // @discover
            came_from[r][c] = here;  // @discover
            queue[rear++] = (Cell){r, c};  // to the back @discover
        }
    }
    return 0;  // no route @no-route
}
// endregion

int main(void) {
    int length = breadth_first();
    if (length == 0) {
        printf("no route\n");
    } else {
        print_route(length);
    }
    return 0;
}
