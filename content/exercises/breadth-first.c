#include "neighbours.c"

// Put the cells in route, and return how many there are: 0 if there is no route.
int shortest_route(int rows, int cols, int grid[rows][cols], Cell start, Cell goal, Cell route[]) {
    int lengths[MOST][MOST] = {{0}};
    Cell came_from[MOST][MOST], queue[MOST * MOST];
    int front = 0, rear = 0;
    lengths[start.row][start.col] = 1;
    queue[rear++] = start;
    while (front < rear) {
        Cell here = queue[front++], cells[4];
        int count = open_neighbours(rows, cols, grid, here.row, here.col, cells);
        for (int i = 0; i < count; i++) {
            int r = cells[i].row, c = cells[i].col;
            if (lengths[r][c] > 0) continue;
            lengths[r][c] = lengths[here.row][here.col] + 1;  // mark it as it joins
            came_from[r][c] = here;
            queue[rear++] = cells[i];
        }
    }
    int length = lengths[goal.row][goal.col];
    Cell here = goal;
    for (int i = length - 1; i >= 0; i--) {
        route[i] = here;
        if (i > 0) here = came_from[here.row][here.col];
    }
    return length;
}
