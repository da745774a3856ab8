#include "neighbours.c"

// Put the cells in route, and return how many there are: 0 if there is no route.
int find_route(int rows, int cols, int grid[rows][cols], Cell start, Cell goal, Cell route[]) {
    bool marked[MOST][MOST] = {{false}};
    int length = 0;
    marked[start.row][start.col] = true;
    route[length++] = start;
    while (length > 0) {
        Cell here = route[length - 1], cells[4];
        if (here.row == goal.row && here.col == goal.col) break;
        int count = open_neighbours(rows, cols, grid, here.row, here.col, cells);
        int i = 0;
        while (i < count && marked[cells[i].row][cells[i].col]) i++;
        if (i < count) {
            marked[cells[i].row][cells[i].col] = true;
            route[length++] = cells[i];  // advance
        } else {
            length--;  // no neighbour was new: retreat
        }
    }
    return length;
}
