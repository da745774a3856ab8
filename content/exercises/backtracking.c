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
