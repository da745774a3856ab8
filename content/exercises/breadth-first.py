from collections import deque

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north


def open_neighbours(grid, row, col):
    cells = []
    for down, across in DIRECTIONS:
        r, c = row + down, col + across
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != 0:
            cells.append((r, c))
    return cells


def route_back(came_from, cell):
    route = []
    while cell is not None:
        route.append(cell)
        cell = came_from[cell]
    return route[::-1]


def shortest_route(grid, start, goal):
    came_from = {start: None}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        if here == goal:
            return route_back(came_from, goal)
        for cell in open_neighbours(grid, *here):
            if cell not in came_from:
                came_from[cell] = here  # mark it as it joins
                queue.append(cell)
    return None
