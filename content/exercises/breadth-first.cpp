#include "neighbours.cpp"

// Return an empty vector if there is no route.
vector<Cell> shortest_route(const Grid& grid, Cell start, Cell goal) {
    const Cell NONE = {-1, -1};
    vector<vector<Cell>> came_from(grid.size(), vector<Cell>(grid[0].size(), NONE));
    came_from[start.row][start.col] = start;
    queue<Cell> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        Cell here = waiting.front();
        waiting.pop();
        if (here == goal) {
            vector<Cell> route = {here};
            while (!(here == start)) {
                here = came_from[here.row][here.col];
                route.push_back(here);
            }
            reverse(route.begin(), route.end());
            return route;
        }
        for (Cell cell : open_neighbours(grid, here.row, here.col)) {
            if (came_from[cell.row][cell.col] == NONE) {
                came_from[cell.row][cell.col] = here;  // mark it as it joins
                waiting.push(cell);
            }
        }
    }
    return {};
}
