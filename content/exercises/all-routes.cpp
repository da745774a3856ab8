#include "neighbours.cpp"

int routes_from(const Grid& grid, Grid& marked, Cell here, Cell goal) {
    if (here == goal) return 1;
    marked[here.row][here.col] = true;
    int count = 0;
    for (Cell cell : open_neighbours(grid, here.row, here.col)) {
        if (!marked[cell.row][cell.col]) count += routes_from(grid, marked, cell, goal);
    }
    marked[here.row][here.col] = false;  // another route may need this cell
    return count;
}

int count_routes(const Grid& grid, Cell start, Cell goal) {
    Grid marked(grid.size(), vector<int>(grid[0].size()));
    return routes_from(grid, marked, start, goal);
}
