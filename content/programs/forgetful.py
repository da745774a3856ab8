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


# region forgetful
def first_open_neighbour(row, col):
    for down, across in DIRECTIONS:
        r, c = row + down, col + across  # @blocked
        if not is_open(r, c):  # @blocked
            continue  # try the next direction @blocked
        return (r, c)
    return None


def walk():
    row, col = start  # @begin
    while (row, col) != goal:
        way = first_open_neighbour(row, col)
        if way is None:
            return False  # stuck @stuck
        row, col = way  # @wander
        print(way)
    return True  # found @found
# endregion


# On many mazes this never stops. Press Ctrl+C to end it.
print(start)
print("found" if walk() else "stuck")
