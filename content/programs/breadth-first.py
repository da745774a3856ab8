from collections import deque

# region maze
grid = [
    [8, 1, 0],
    [0, 1, 888],
]
start = (0, 0)
goal = (1, 2)
# east, south, west, north
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
# endregion


# region is-open
def is_open(row, col):
    if row < 0 or col < 0:
        return False
    if row >= len(grid) or col >= len(grid[0]):
        return False
    return grid[row][col] > 0
# endregion


# region route-back
def route_back(came_from):
    backwards = []
    here = goal
    while here is not None:  # @found
        backwards.append(here)  # @found
        here = came_from.get(here)  # @found
    return backwards[::-1]  # reversed @found
# endregion


# region breadth-first
def breadth_first():
    came_from = {start: None}  # @start
    queue = deque([start])  # @start
    while queue:
        row, col = queue.popleft()  # from the front @visit
        if (row, col) == goal:
            return route_back(came_from)  # found @found
        for down, across in DIRECTIONS:
            r, c = row + down, col + across  # @blocked @seen
            if not is_open(r, c):  # @blocked
                continue  # @blocked
            if (r, c) in came_from:  # @seen
                continue  # @seen
            came_from[(r, c)] = (row, col)  # @discover
            queue.append((r, c))  # to the back @discover
    return None  # no route @no-route
# endregion


route = breadth_first()
if route is None:
    print("no route")
else:
    print(*route)
