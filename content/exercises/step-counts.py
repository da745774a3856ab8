import sys
from math import inf

sys.setrecursionlimit(3000)  # one call for each cell of the way so far

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]  # north, west, east, south


def count_steps(grid, start, goal):
    # -1 keeps the search out. Infinity means "not reached", so no guard is needed.
    edge = [-1] * (len(grid[0]) + 2)
    middle = [[-1] + [inf if cell else -1 for cell in row] + [-1] for row in grid]
    table = [edge] + middle + [edge]

    def search(row, col, steps):
        table[row][col] = steps
        for down, across in DIRECTIONS:
            if table[row + down][col + across] > steps + 1:
                search(row + down, col + across, steps + 1)

    search(start[0] + 1, start[1] + 1, 0)
    steps = table[goal[0] + 1][goal[1] + 1]
    return -1 if steps == inf else steps
