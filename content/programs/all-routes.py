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


# region all-routes
def count_routes():
    count = 0
    marked = {start}  # @begin
    stack = [[start[0], start[1], 0]]  # row, col, tried @begin
    while len(stack) > 0:
        row, col, tried = stack[-1]  # the top entry
        if (row, col) == goal:
            count += 1  # and do not stop @countRoute
        if (row, col) == goal or tried == len(DIRECTIONS):
            stack.pop()  # retreat @retreat
            marked.remove((row, col))  # unmark @unmark
            continue
        down, across = DIRECTIONS[tried]  # @blocked @seen
        stack[-1][2] += 1  # cross it off @blocked @seen
        r, c = row + down, col + across
        if not is_open(r, c):  # @blocked
            continue  # @blocked
        if (r, c) in marked:  # @seen
            continue  # @seen
        marked.add((r, c))  # @advance
        stack.append([r, c, 0])  # advance @advance
    return count  # @found @no-route
# endregion


print(count_routes())
