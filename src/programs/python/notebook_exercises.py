"""Calls the reader's function on one maze after another."""

import json
import math
import sys
import time

from notebook_running import FILE, Output, Stopped, attempt, execute

SECONDS = 2
TOOL = 3
events = sys.monitoring.events

answer = None
deadline = 0


def watch(code, *_):
    if code.co_filename != FILE:
        return sys.monitoring.DISABLE
    if time.monotonic() > deadline:
        raise Stopped("endless")


sys.monitoring.use_tool_id(TOOL, "deadline")
for event in (events.JUMP, events.PY_START):
    sys.monitoring.register_callback(TOOL, event, watch)


def timed(action):
    global deadline
    printed = []
    deadline = time.monotonic() + SECONDS
    sys.monitoring.set_events(TOOL, events.JUMP | events.PY_START)
    result = attempt(action, Output(printed.append, most_lines=5000))
    sys.monitoring.set_events(TOOL, 0)
    return json.dumps(result | {"printed": "".join(printed)})


def plain(value, depth=2):
    """The answer as JSON can hold it. A tuple, a deque or a generator is as good as a list."""
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if value is None or isinstance(value, (int, float, str)):
        return value
    if depth == 0 or isinstance(value, dict) or not hasattr(value, "__iter__"):
        return type(value).__name__
    return [plain(item, depth - 1) for item in value]


def load(code, name):
    def define():
        global answer
        answer = execute(code, "exercise").get(name)
        if not callable(answer):
            raise Stopped("undefined", name)

    return timed(define)


def call(arguments):
    grid, *rest = json.loads(arguments)
    cells = [tuple(item) if isinstance(item, list) else item for item in rest]
    return timed(lambda: plain(answer(grid, *cells)))
