"""Finds a running program's 2-D lists, and notes each change in them."""

MOST_CELLS = 10_000
MOST_GRIDS = 4
# Looking through every variable is slow, so a line is searched only on its first few runs.
SEARCHES_PER_LINE = 3
SCALARS = (int, str, bool, float, type(None))


def is_grid(value):
    if type(value) is not list or len(value) < 2 or type(value[0]) not in (list, str):
        return False
    kind, width = type(value[0]), len(value[0])
    # A list of pairs is a route or a table of directions.
    if width < 2 or (width == 2 and len(value) > 2) or width * len(value) > MOST_CELLS:
        return False
    if any(type(row) is not kind or len(row) != width for row in value):
        return False
    return kind is str or all(type(cell) in SCALARS for row in value for cell in row)


def text_of(cell):
    if type(cell) is float:
        return f"{cell:g}"
    return str(cell)[:8] if type(cell) in SCALARS else "?"


def variables_in(frame):
    for names in (frame.f_globals, frame.f_locals):
        for name, value in names.items():
            yield name, value
            if type(value).__module__ == "__main__":
                yield from getattr(value, "__dict__", {}).items()


class GridWatcher:
    def __init__(self):
        self.watched = {}  # name: (the list, a copy of it as it last was)
        self.searches = {}
        self.events = []

    def look(self, frame, line, step, thoroughly=False):
        searches = self.searches.get(line, 0)
        if searches < SEARCHES_PER_LINE or thoroughly:
            # A line that turns up a new list may do so every time, so it is searched again.
            self.searches[line] = 0 if self.search(frame, step) else searches + 1
        for name, (grid, copy) in self.watched.items():
            if grid != copy:
                self.note_changes(name, grid, copy, step)

    def search(self, frame, step):
        found = False
        for name, value in variables_in(frame):
            if type(value) is not list or any(value is grid for grid, _ in self.watched.values()):
                continue
            if (name in self.watched or len(self.watched) < MOST_GRIDS) and is_grid(value):
                copy = self.watched[name][1] if name in self.watched else []
                self.watched[name] = (value, copy)
                self.note_changes(name, value, copy, step)
                found = True
        return found

    def note_changes(self, name, grid, copy, step):
        changed = [row for row in range(min(len(grid), len(copy))) if grid[row] != copy[row]]
        same_shape = len(grid) == len(copy) and all(
            type(grid[row]) is type(copy[row]) and len(grid[row]) == len(copy[row]) for row in changed
        )
        if not same_shape:
            if is_grid(grid):
                copy[:] = [row[:] for row in grid]
                self.events.append((step, name, [[text_of(cell) for cell in row] for row in grid]))
            return
        for row in changed:
            for col, (new, old) in enumerate(zip(grid[row], copy[row])):
                if new != old:
                    self.events.append((step, name, row, col, text_of(new)))
            copy[row] = grid[row][:]
