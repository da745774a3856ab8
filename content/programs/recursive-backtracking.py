import sys

sys.setrecursionlimit(3000)  # one call for each cell of the way so far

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
marked = set()
route = []


# region is-open
def is_open(row, col):
    if row < 0 or col < 0:
        return False
    if row >= len(grid) or col >= len(grid[0]):
        return False
    return grid[row][col] > 0
# endregion


# region recursive-backtracking
def explore(row, col):
    marked.add((row, col))  # @advance
    route.append((row, col))  # @advance
    if (row, col) == goal:
        return True  # found @found
    for down, across in DIRECTIONS:
        r, c = row + down, col + across  # @blocked @seen
        if not is_open(r, c):  # @blocked
            continue  # @blocked
        if (r, c) in marked:  # @seen
            continue  # @seen
        if explore(r, c):
            return True
    route.pop()  # a dead end: retreat @retreat
    return False  # @retreat


def find_route():
    if explore(start[0], start[1]):
        return route
    return None  # no route @no-route
# endregion


answer = find_route()
if answer is None:
    print("no route")
else:
    print(*answer)
