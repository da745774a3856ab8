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
