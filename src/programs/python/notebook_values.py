"""Reports a program's objects, and then only what changes in them. None of the reader's code is asked."""

import array
import collections
import enum
import itertools
import operator
import queue
import sys
import types

import notebook_machine as machine

# The events of a recording, as in events.ts.
STEP, NEW, FILL, PUT, SPLICE, CALL, INDEX, SOURCE = range(8)
GONE = [-1]

LONGEST_TEXT = 5000
MOST_ITEMS = 100_000
EXACT = 2**53
# Past this many differences, a list whose length has changed is reported as one splice.
MOST_PUTS = 16
SIMPLE = {bool, type(None)}
FIXED = (float, complex, range, types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)


def is_readers(kind):
    return str(getattr(sys.modules.get(kind.__module__), "__file__", "")).startswith(machine.FOLDER)


def is_data(value):
    """Whether a name for it is worth showing, as one for a function or a module is not."""
    if isinstance(value, type):
        return is_readers(value) and not issubclass(value, enum.Enum)
    return not (callable(value) and not is_readers(type(value))) and not isinstance(value, types.ModuleType)


class Tracked:
    """An object, with a copy of it as it was last reported."""

    kind = "list"

    def __init__(self, heap, value, name):
        self.heap = heap
        self.value = value
        self.ref = heap.new(self.kind, name)
        self.id = self.ref[0]


class Sequence(Tracked):
    def fill(self):
        self.copy = list(self.value)
        return self.heap.encode_all(self.copy), None

    def splice(self, index, count, items):
        self.copy[index : index + count] = items
        self.heap.events.append((SPLICE, self.id, index, count, self.heap.encode_all(items)))

    def put(self, index, item):
        old, self.copy[index] = self.copy[index], item
        if type(old) is not type(item) or type(item) not in (int, str) or old != item:
            self.heap.events.append((PUT, self.id, index, None, self.heap.encode(item)))

    def compare(self, hints):
        """A hint is the name of a method that was called, a key in a tuple, or None for anything."""
        value, copy = self.value, self.copy
        before, now = len(copy), len(value)
        if now > MOST_ITEMS:
            raise OverflowError
        only = hints[0] if len(hints) == 1 else None
        if only == "append" and now == before + 1:
            return self.splice(before, 0, [value[-1]])
        if now == before - 1 and (only == "popleft" or hints == ["pop", (0,)]):
            return self.splice(0, 1, [])
        if now == before - 1 and only == "pop":
            return self.splice(now, 1, [])
        if now == before and all(type(hint) is tuple and type(hint[0]) is int and -now <= hint[0] < now for hint in hints):
            for (index,) in hints:
                if value[index] is not copy[index]:
                    self.put(index % now, value[index])
            return
        value = list(value)
        differing = list(itertools.compress(itertools.count(), map(operator.is_not, value, copy)))
        if now != before and len(differing) > MOST_PUTS:
            start = differing[0]
            same = len(list(itertools.takewhile(bool, map(operator.is_, reversed(value[start:]), reversed(copy[start:])))))
            return self.splice(start, before - start - same, value[start : now - same])
        for index in differing:
            self.put(index, value[index])
        if now != before:
            self.splice(min(now, before), max(before - now, 0), value[before:])


class Table(Tracked):
    """Keys with values. Each keeps its place, and one that goes leaves a gap."""

    kind = "map"

    def entries(self):
        return self.value

    def fill(self):
        entries = dict(self.entries())
        self.places = {key: [place, item] for place, (key, item) in enumerate(entries.items())}
        self.size = len(entries)
        return self.heap.encode_all(list(entries.values())), self.heap.encode_all(list(entries))

    def set(self, key, item):
        entry = self.places.get(key)
        if entry is None:
            entry = self.places[key] = [self.size, GONE]
            self.size += 1
        old, entry[1] = entry[1], item
        if old is not item and (type(old) is not type(item) or type(item) not in (int, str) or old != item):
            self.heap.events.append((PUT, self.id, entry[0], self.heap.encode(key), self.heap.encode(item)))

    def remove(self, key):
        entry = self.places.pop(key, None)
        if entry:
            self.size -= entry[0] == self.size - 1
            self.heap.events.append((PUT, self.id, entry[0], None, GONE))

    def look_up(self, entries, key):
        if key in entries:
            self.set(key, entries[key])
        else:
            self.remove(key)

    def compare(self, hints):
        entries = self.entries()
        keys = [hint[0] for hint in hints if type(hint) is tuple]
        if keys and all(type(hint) is tuple or hint in ("add", "discard", "remove", "setdefault", "pop") for hint in hints):
            try:
                for key in keys:
                    self.look_up(entries, key)
                if len(entries) == len(self.places):
                    return
            except TypeError:
                pass  # The program is about to fail on that key itself.
        if len(entries) > MOST_ITEMS:
            raise OverflowError
        for key in self.places.keys() - entries:
            self.remove(key)
        for key in self.keys_to_check(entries):
            self.look_up(entries, key)

    def keys_to_check(self, entries):
        return entries


class Set(Table):
    kind = "set"

    def fill(self):
        items = list(self.value)
        self.places = {item: [place, item] for place, item in enumerate(items)}
        self.size = len(items)
        return self.heap.encode_all(items), None

    def look_up(self, entries, key):
        if key not in entries:
            self.remove(key)
        elif key not in self.places:
            self.set(key, key)

    def keys_to_check(self, entries):
        return entries - self.places.keys()


class Record(Table):
    kind = "record"

    def entries(self):
        value = self.value
        if isinstance(value, tuple):
            return value._asdict()
        if type(value) is complex:
            return {"real": int(value.real), "imag": int(value.imag)}
        if isinstance(value, type):
            return {name: item for name, item in vars(value).items() if name[0] != "_" and not hasattr(item, "__get__") and is_data(item)}
        slots = [slot for kind in type(value).__mro__ for slot in vars(kind).values() if type(slot) is types.MemberDescriptorType]
        fields = dict(object.__getattribute__(value, "__dict__")) if type(value).__dictoffset__ else {}
        for slot in slots:
            try:
                fields.setdefault(slot.__name__, slot.__get__(value))
            except AttributeError:
                pass  # It has not been set yet.
        return {name: item for name, item in fields.items() if not name.startswith("__")}


class Variables(Table):
    """A call's variables, which the recorder sets one by one."""

    def __init__(self, heap, *call):
        self.heap = heap
        self.id = heap.new(*call, event=CALL)[0]
        self.places = {}
        self.size = 0


class Array(Sequence):
    """A NumPy array, reported as lists inside lists."""

    def __init__(self, heap, value, name):
        super().__init__(heap, value.tolist(), name)
        self.array = value

    def compare(self, hints):
        array = self.array
        if array.ndim == 2 and array.shape[0] == len(self.value) and all(type(hint) is tuple and len(hint) == 2 for hint in hints):
            for row, col in hints:
                if -len(array) <= row < len(array) and -array.shape[1] <= col < array.shape[1]:
                    self.value[row][col] = array.item(row, col)
                    self.heap.tracked[id(self.value[row])].compare([(col,)])
        else:
            self.follow(self.value, array.tolist())

    def follow(self, mirror, items):
        """Changes the lists in place, so that a row is still the same row."""
        if len(mirror) == len(items) and items and type(items[0]) is type(mirror[0]) is list:
            for old, new in zip(mirror, items):
                if old != new:
                    self.follow(old, new)
        elif mirror != items:
            mirror[:] = [old if old == new else new for old, new in zip(mirror, items)] + items[len(mirror) :]
            Sequence.compare(self if mirror is self.value else self.heap.tracked[id(mirror)], [None])


class Heap:
    def __init__(self):
        self.events = []
        self.count = 0
        # The values reported so far, which is about what a whole comparison costs.
        self.size = 0
        # By id. Each is kept alive, so that its id is never another's.
        self.tracked = {}
        self.changeable = []
        self.unfilled = []
        self.known = {}

    def new(self, *description, event=NEW):
        self.events.append((event, *description))
        self.count += 1
        self.size += 8
        return [self.count - 1]

    def word(self, text, kind="word"):
        return self.known.get((kind, text)) or self.known.setdefault((kind, text), self.new(kind, text))

    def encode_all(self, items):
        self.size += len(items)
        kinds = set(map(type, items))
        if kinds <= SIMPLE or (kinds == {int} and -EXACT < min(items) and max(items) < EXACT):
            return list(items)
        return list(map(self.encode, items))

    def encode(self, value):
        """A number, a string, a truth value or None as itself, and anything else as [its number]."""
        kind = type(value)
        if kind is int and -EXACT < value < EXACT or kind is bool or value is None:
            return value
        if kind is str and len(value) <= LONGEST_TEXT:
            self.size += len(value) >> 3
            return value
        if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
            # Equal cells are reported once.
            return self.known.get(value) or self.known.setdefault(value, self.track(Sequence, value, "tuple", False))
        tracked = self.tracked.get(id(value))
        return tracked.ref if tracked else self.encode_new(value, kind)

    def encode_new(self, value, kind):
        name = kind.__name__
        if isinstance(value, enum.Enum):
            return self.word(f"{name}.{value._name_}")
        if kind.__module__ == "numpy" and hasattr(value, "ndim"):
            if value.ndim == 0:
                return self.encode(value.item())
            return self.track(Array, value, "array") if value.size <= MOST_ITEMS else self.word(f"<array {value.shape}>", "hidden")
        if isinstance(value, queue.Queue) and hasattr(value, "queue"):
            ref = self.track(Sequence, value.queue, name)
            self.tracked[id(value)] = self.tracked[id(value.queue)]
            self.known[id(value)] = value
            return ref
        # Some programs keep a cell as a complex number.
        is_cell = kind is complex and value.real.is_integer() and value.imag.is_integer()
        if is_cell or isinstance(value, tuple) and hasattr(value, "_asdict"):
            return self.track(Record, value, name, False)
        for base, shape in CONTAINERS:
            if isinstance(value, base):
                if base.__len__(value) > MOST_ITEMS:
                    return self.word(f"<{name} of {base.__len__(value)}>", "hidden")
                # A subclass might run the reader's code to give its items.
                if not is_readers(kind) or kind.__iter__ is base.__iter__:
                    return self.track(shape, value, name, base not in (tuple, frozenset, bytes))
        if isinstance(value, type) and is_readers(value):
            return self.track(Record, value, f"class {value.__name__}")
        if is_readers(kind) or kind is types.SimpleNamespace:
            return self.track(Record, value, name)
        if kind is int and value.bit_length() < 10_000 or kind in (float, complex, range):
            return self.word(repr(value))
        if kind is str:
            return self.word(repr(value[:60]) + "…", "hidden")
        if isinstance(value, FIXED):
            return self.word(f"<{name} {getattr(value, '__name__', '')}>")
        return self.word(f"<{name}>", "hidden")

    def track(self, shape, value, name, changeable=True):
        tracked = self.tracked[id(value)] = shape(self, value, name)
        self.unfilled.append(tracked)
        if changeable:
            self.changeable.append(tracked)
        return tracked.ref

    def fill(self, most):
        """Reports what is inside each new object. It is a loop, since a chain of them may be long."""
        while self.unfilled:
            tracked = self.unfilled.pop()
            self.events.append((FILL, tracked.id, *tracked.fill()))
            if self.size > most:
                raise OverflowError


CONTAINERS = [
    *((base, Sequence) for base in (list, tuple, collections.deque, bytes, bytearray, array.array)),
    (dict, Table),
    (set, Set),
    (frozenset, Set),
]
