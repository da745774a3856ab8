maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]


def walk(row, col):
    if maze[row][col] != 0:
        return False
    maze[row][col] = 2  # on the route
    print("at", row, col)
    if (row, col) == (1, 5):
        return True
    for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
        if walk(row + down, col + across):
            return True
    maze[row][col] = 3  # a dead end
    return False


print("found" if walk(1, 1) else "no route")
