import sys

sys.setrecursionlimit(3000)  # one call for each cell of the way so far

# region maze
grid = [
    [8, 1, 0],
    [0, 1, 888],
]
start = (0, 0)
goal = (1, 2)
# north, west, east, south
DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]
# endregion
# The ring moves every cell one row down and one column right.
table_start = (start[0] + 1, start[1] + 1)
table_goal = (goal[0] + 1, goal[1] + 1)
table = []


# region prepare-table
def prepare_table():
    width = len(grid[0]) + 2
    table.append([-1] * width)  # @addRing
    for row in grid:  # @addRing
        table.append([-1] + row + [-1])  # @addRing
    table.append([-1] * width)  # @addRing

    for row in table:
        for c in range(width):
            if row[c] == 0: row[c] = -1  # a wall @blockWalls

    for row in table:
        for c in range(width):
            if row[c] > 0: row[c] = 0  # not reached yet @clearOpen
# endregion


# region step-counts
def search(row, col, steps):
    table[row][col] = steps  # @write
    for down, across in DIRECTIONS:
        r, c = row + down, col + across  # @blocked @seen
        if (r, c) == table_start:  # the guard @blocked
            continue  # @blocked
        count = table[r][c]  # @seen
        is_better = count == 0 or count > steps + 1  # @seen
        if not is_better:  # @seen
            continue  # @seen
        search(r, c, steps + 1)
    return  # back to the call before @leave
# endregion


# region step-counts walk-down
def walk_down():
    row, col = table_goal
    if table[row][col] == 0 and goal != start:
        return None  # no route @no-route
    backwards = []
    for steps in range(table[row][col], 0, -1):
        backwards.append((row - 1, col - 1))  # @descend
        for down, across in DIRECTIONS:
            if table[row + down][col + across] == steps - 1:
                row, col = row + down, col + across
                break
    backwards.append(start)
    backwards.reverse()  # @found
    return backwards  # @found
# endregion


prepare_table()
search(table_start[0], table_start[1], 0)
route = walk_down()
if route is None:
    print("no route")
else:
    print(*route)
