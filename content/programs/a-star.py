from heapq import heappop, heappush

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


def route_back(came_from):
    backwards = []
    here = goal
    while here is not None:
        backwards.append(here)
        here = came_from.get(here)
    return backwards[::-1]  # reversed


# region estimate
def estimate(row, col):
    return abs(row - goal[0]) + abs(col - goal[1])
# endregion


# region a-star
def a_star():
    cost, came_from = {start: 0}, {start: None}  # @start
    frontier = [(0, 0, 0, start)]  # total, estimate, turn, cell @start
    done, turn = set(), 0
    while frontier:
        row, col = heappop(frontier)[3]  # the lowest total @visit @take
        if (row, col) in done:  # @take
            continue  # an old entry @take
        done.add((row, col))  # @visit
        if (row, col) == goal:
            return route_back(came_from)  # found @found
        for down, across in DIRECTIONS:
            r, c = row + down, col + across  # @blocked @seen
            if not is_open(r, c):  # @blocked
                continue  # @blocked
            steps = cost[(row, col)] + 1  # @seen
            if (r, c) in cost and cost[(r, c)] <= steps:  # @seen
                continue  # @seen
            cost[(r, c)], came_from[(r, c)] = steps, (row, col)  # @discover
            left = estimate(r, c)  # @discover
            turn -= 1  # the newest wins a complete tie
            heappush(frontier, (steps + left, left, turn, (r, c)))  # @discover
    return None  # no route @no-route
# endregion


route = a_star()
if route is None:
    print("no route")
else:
    print(*route)
