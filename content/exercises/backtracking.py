DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north


def open_neighbours(grid, row, col):
    cells = []
    for down, across in DIRECTIONS:
        r, c = row + down, col + across
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != 0:
            cells.append((r, c))
    return cells


def find_route(grid, start, goal):
    marked = {start}
    stack = [start]
    while stack:
        if stack[-1] == goal:
            return stack
        for cell in open_neighbours(grid, *stack[-1]):
            if cell not in marked:
                marked.add(cell)
                stack.append(cell)  # advance
                break
        else:
            stack.pop()  # no neighbour was new: retreat
    return None
