DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north


def open_neighbours(grid, row, col):
    cells = []
    for down, across in DIRECTIONS:
        r, c = row + down, col + across
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != 0:
            cells.append((r, c))
    return cells


def count_routes(grid, start, goal):
    marked = set()

    def routes_from(here):
        if here == goal:
            return 1
        marked.add(here)
        count = 0
        for cell in open_neighbours(grid, *here):
            if cell not in marked:
                count += routes_from(cell)
        marked.remove(here)  # another route may need this cell
        return count

    return routes_from(start)
