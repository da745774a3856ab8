#include "neighbours.c"

bool marked[MOST][MOST];

int count_routes(int rows, int cols, int grid[rows][cols], Cell start, Cell goal) {
    if (start.row == goal.row && start.col == goal.col) return 1;
    marked[start.row][start.col] = true;
    Cell cells[4];
    int neighbours = open_neighbours(rows, cols, grid, start.row, start.col, cells);
    int count = 0;
    for (int i = 0; i < neighbours; i++) {
        if (!marked[cells[i].row][cells[i].col]) {
            count += count_routes(rows, cols, grid, cells[i], goal);
        }
    }
    marked[start.row][start.col] = false;  // another route may need this cell
    return count;
}
