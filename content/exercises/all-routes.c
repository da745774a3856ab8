#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MOST = 40 };  // no maze has more rows or columns

typedef struct {
    int row, col;
} Cell;

const Cell DIRECTIONS[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // east, south, west, north

// Put the cells in the array, and return how many there are.
int open_neighbours(int rows, int cols, int grid[rows][cols], int row, int col, Cell cells[]) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int r = row + DIRECTIONS[i].row;
        int c = col + DIRECTIONS[i].col;
        if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] != 0) {
            cells[count++] = (Cell){r, c};
        }
    }
    return count;
}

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
