#include "neighbours.cpp"

// Return an empty vector if there is no route.
vector<Cell> find_route(const Grid& grid, Cell start, Cell goal) {
    Grid marked(grid.size(), vector<int>(grid[0].size()));
    marked[start.row][start.col] = true;
    vector<Cell> stack = {start};
    while (!stack.empty() && !(stack.back() == goal)) {
        bool advanced = false;
        for (Cell cell : open_neighbours(grid, stack.back().row, stack.back().col)) {
            if (marked[cell.row][cell.col]) continue;
            marked[cell.row][cell.col] = true;
            stack.push_back(cell);  // advance
            advanced = true;
            break;
        }
        if (!advanced) stack.pop_back();  // no neighbour was new: retreat
    }
    return stack;
}
