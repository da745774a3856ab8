#include "neighbours.c"

enum { NOT_REACHED = MOST * MOST };
int table[MOST][MOST];

void search(int rows, int cols, int grid[rows][cols], Cell here, int steps) {
    table[here.row][here.col] = steps;
    Cell cells[4];
    int count = open_neighbours(rows, cols, grid, here.row, here.col, cells);
    for (int i = 0; i < count; i++) {
        if (table[cells[i].row][cells[i].col] > steps + 1) {
            search(rows, cols, grid, cells[i], steps + 1);
        }
    }
}

int count_steps(int rows, int cols, int grid[rows][cols], Cell start, Cell goal) {
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) table[row][col] = NOT_REACHED;
    }
    search(rows, cols, grid, start, 0);
    int steps = table[goal.row][goal.col];
    return steps == NOT_REACHED ? -1 : steps;
}
