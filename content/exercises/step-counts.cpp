#include "neighbours.cpp"

const int NOT_REACHED = 1000000;

void search(const Grid& grid, Grid& table, Cell here, int steps) {
    table[here.row][here.col] = steps;
    for (Cell cell : open_neighbours(grid, here.row, here.col)) {
        if (table[cell.row][cell.col] > steps + 1) search(grid, table, cell, steps + 1);
    }
}

int count_steps(const Grid& grid, Cell start, Cell goal) {
    Grid table(grid.size(), vector<int>(grid[0].size(), NOT_REACHED));
    search(grid, table, start, 0);
    int steps = table[goal.row][goal.col];
    return steps == NOT_REACHED ? -1 : steps;
}
