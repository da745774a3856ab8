grid = [
    [8, 1, 0],
    [0, 1, 888],
]
start = (0, 0)
goal = (1, 2)


# region is-open
def is_open(row, col):
    if row < 0 or col < 0:
        return False
    if row >= len(grid) or col >= len(grid[0]):
        return False
    return grid[row][col] > 0
# endregion


# region neighbours
# east, south, west, north
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def open_neighbours(row, col):
    cells = []
    for down, across in DIRECTIONS:
        r, c = row + down, col + across
        if is_open(r, c):
            cells.append((r, c))
    return cells
# endregion


# region corridor
def corridor(row, col):
    if not is_open(row, col):
        return 0
    return 1 + corridor(row, col + 1)
# endregion


print(*open_neighbours(start[0], start[1]))
print(corridor(start[0], start[1]))
