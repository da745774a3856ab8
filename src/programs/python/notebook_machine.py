"""A fresh machine for each run: a folder, standard streams, and the library as it first was."""

import builtins
import contextlib
import importlib
import io
import os
import random
import shutil
import sys
import tempfile
import threading
import time
import types

FOLDER = os.path.join(tempfile.mkdtemp(), "program", "")
MAIN = "__main__.py"
DEFAULT_DEPTH = 1000
# Homework often asks for a million, and runaway recursion would then fill the memory.
GREATEST_DEPTH = 100_000
# Calls of our own that lie under and over the reader's.
OUR_DEPTH = 40

# Importing is slow, so the usual modules are kept between runs. Any other is imported afresh.
USUAL = "bisect collections copy dataclasses enum functools heapq itertools math queue re typing"

set_depth = sys.setrecursionlimit
depth_limit = DEFAULT_DEPTH


def limit_depth(depth):
    global depth_limit
    depth_limit = min(depth, GREATEST_DEPTH)
    set_depth(depth_limit + OUR_DEPTH)


def start_thread(thread):
    """There is one thread. Programs start another only for its larger stack, so it runs at once."""
    thread.run()


def stand_in():
    sys.setrecursionlimit = limit_depth
    sys.getrecursionlimit = lambda: depth_limit
    sys.dont_write_bytecode = True
    threading.Thread.start = start_thread
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    # Programs that animate their maze pause and clear the screen. Here the timeline does that.
    time.sleep = lambda seconds: None
    os.system = lambda command: 0


class Snapshot:
    """Every loaded module's names, and those of its classes."""

    def __init__(self):
        self.modules = dict(sys.modules)
        # The runtime's own modules, and ours, have to remember things.
        kept = [module for name, module in self.modules.items() if not name.lstrip("_").startswith(("notebook", "pyodide", "js"))]
        owners = [module for module in kept if isinstance(module, types.ModuleType)]
        owners += {value for module in owners for value in vars(module).values() if isinstance(value, type)}
        self.names = [(owner, dict(vars(owner))) for owner in owners]
        self.builtins = dict(vars(builtins))
        self.lists = [(items, list(items)) for items in (sys.path, sys.meta_path)]
        self.environment = dict(os.environ)

    def restore(self):
        builtins.__dict__.update(self.builtins)
        for owner, names in self.names:
            now = vars(owner)
            if list(map(id, now.values())) == list(map(id, names.values())):
                continue
            for name in now.keys() - names.keys():
                delattr(owner, name)
            for name, value in names.items():
                if now.get(name, self) is not value:
                    setattr(owner, name, value)
        for name in sys.modules.keys() - self.modules.keys():
            # NumPy imports parts of itself on use, and none of them can be imported twice.
            if name.partition(".")[0] != "numpy":
                del sys.modules[name]
        sys.modules.update(self.modules)
        for items, saved in self.lists:
            items[:] = saved
        os.environ.clear()
        os.environ.update(self.environment)
        random.seed()


stand_in()
for usual in USUAL.split():
    importlib.import_module(usual)
snapshot = None


def reset():
    """Takes back all that the last run changed."""
    global snapshot
    snapshot = snapshot or Snapshot()
    snapshot.restore()
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.makedirs(FOLDER)
    os.chdir(FOLDER)
    sys.path.insert(0, FOLDER.rstrip("/"))
    sys.path_importer_cache.pop(sys.path[0], None)
    limit_depth(DEFAULT_DEPTH)


def keep(name):
    """Makes a package part of the library as it first was."""
    global snapshot
    reset()
    del sys.path[0]
    importlib.import_module(name)
    snapshot = Snapshot()


def fill_folder(files):
    for name, text in files.items():
        path = FOLDER + os.path.normpath("/" + name.replace("\\", "/")).lstrip("/")
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)


def new_module(name):
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = FOLDER + MAIN
    return module


@contextlib.contextmanager
def streams(output, stdin=None):
    """Standard input is a real file, since some programs open it by its number."""
    before = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = io.StringIO()
    if stdin is not None:
        with tempfile.TemporaryFile() as file:
            file.write(stdin.encode())
            file.seek(0)
            # If the last program closed 0, this file has just been given that number.
            spare = os.dup(file.fileno())
        os.dup2(spare, 0)
        os.close(spare)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.stderr = io.TextIOWrapper(output, encoding="utf-8", errors="replace", write_through=True)
    try:
        yield
    finally:
        with contextlib.suppress(BaseException):
            sys.stdout.flush()
        sys.stdin, sys.stdout, sys.stderr = before
        output.hand_on()
