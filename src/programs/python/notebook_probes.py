"""The functions that a rewritten program calls. Each does what the program wrote, and takes a note."""

import collections
import operator

from notebook_values import INDEX, Array

MOST_HINTS = 32
MOST_CELLS_PER_STEP = 8


class Slot:
    """Stands for `container[key]` as the target of an assignment."""

    __slots__ = ("container", "key", "touch")

    def __getitem__(self, _):
        # For `+=`, which may change the item itself.
        return self.touch(self.container[self.key], None)

    def __setitem__(self, _, value):
        self.container[self.key] = value

    def __delitem__(self, _):
        del self.container[self.key]


def whole(number):
    """As an int, if it is one or a NumPy integer."""
    return int(number) if type(number).__module__ == "numpy" and hasattr(number, "__index__") and number.ndim == 0 else number


def probes_for(recorder):
    tracked = recorder.heap.tracked
    last_hints = []

    def touch(value, hint):
        nonlocal last_hints
        entry = tracked.get(id(value))
        if entry is None:
            # A NumPy view changes the array that it is a view of.
            if type(value).__name__ == "ndarray" and value.base is not None:
                touch(value.base, None)
            # So does a method that is passed or called by itself, as in `push = stack.append`.
            elif type(value) is type(len):
                touch(value.__self__, None)
            last_hints = []
            return value
        last_hints = recorder.top.touched.setdefault(entry, [])
        if len(last_hints) < MOST_HINTS:
            last_hints.append(hint)
        else:
            last_hints[0] = None
        if type(entry) is Array and value.base is not None:
            touch(value.base, None)
        return value

    def key(value):
        if len(last_hints) < MOST_HINTS:
            last_hints.append((value,))
        return value

    def note(grid, row, col, writes):
        entry = tracked.get(id(grid))
        if type(row) is not int or type(col) is not int:
            row, col = whole(row), whole(col)
            if type(row) is not int or type(col) is not int:
                return None
        call = recorder.top
        call.cells += 1
        if entry and call.cells <= MOST_CELLS_PER_STEP and abs(row) + abs(col) < 10**9:
            recorder.heap.events.append((INDEX, call.step, entry.id, row, col, writes))
        return row, col

    def read_cell(grid, row, col):
        note(grid, row, col, False)
        if type(grid) is list:
            cells = grid[row]
        else:
            cells = read_item(grid, row)
        return read_item(cells, col) if type(cells) is collections.defaultdict else cells[col]

    def read_item(container, index):
        if type(index) is tuple and len(index) == 2:
            note(container, *index, False)
        if type(container) is collections.defaultdict and index not in container:
            touch(container, (index,))
        return container[index]

    def slot(container, index):
        target = Slot()
        target.container, target.key, target.touch = container, index, touch
        return target

    def cell(grid, row, col):
        place = note(grid, row, col, True)
        if type(tracked.get(id(grid))) is Array:
            touch(grid, place)
            return slot(grid[row], col)
        return slot(touch(read_item(grid, row), (col,)), col)

    def item(container, index):
        place = note(container, *index, True) if type(index) is tuple and len(index) == 2 else None
        is_array = type(tracked.get(id(container))) is Array
        return slot(touch(container, place if is_array else (index,)), index)

    def touch_field(owner, name):
        touch(getattr(owner, "__dict__", {}).get(name), None)
        return owner

    return named(locals())


def idle_probes():
    """For a program that runs on after its recording has been cut."""

    def same(value, _=None):
        return value

    def item(container, index):
        target = Slot()
        target.container, target.key, target.touch = container, index, same
        return target

    probes = dict.fromkeys(("touch", "key", "touch_field"), same)
    probes |= {"item": item, "cell": lambda grid, row, col: item(grid[row], col)}
    return named(probes | {"read_item": operator.getitem, "read_cell": lambda grid, row, col: grid[row][col]})


def named(functions):
    names = "touch key touch_field item cell read_item read_cell"
    return {f"__{name}__": functions[name] for name in names.split()}
