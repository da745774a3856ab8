"""Runs the reader's function, or their whole program, on one maze after another."""

import json
import math
import shlex
import sys

import notebook_machine as machine
from notebook_running import Output, Stopped, attempt, too_much_printing

# Turns of a loop and calls, so that the verdict is the same on any machine.
MOST_TICKS = 2_000_000
TICKS_PER_PULSE = 20_000
TOOL = 3
events = sys.monitoring.events

answer = None
ticks = 0
limit = MOST_TICKS
pulse = None


def tick(code, *_):
    global ticks
    if not code.co_filename.startswith(machine.FOLDER):
        return sys.monitoring.DISABLE
    ticks += 1
    if ticks % TICKS_PER_PULSE == 0:
        pulse()
    if ticks > limit:
        raise Stopped("endless")


sys.monitoring.use_tool_id(TOOL, "ticks")
for event in (events.JUMP, events.PY_START):
    sys.monitoring.register_callback(TOOL, event, tick)


def limited(action, most_ticks=MOST_TICKS, stdin=None, most_lines=500, overflow=lambda: None):
    global ticks, limit
    printed = []
    ticks, limit = 0, most_ticks
    sys.monitoring.set_events(TOOL, events.JUMP | events.PY_START)
    # A right answer may print a great deal, so what is too much is dropped.
    result = attempt(action, Output(printed.append, most_lines, overflow), stdin)
    sys.monitoring.set_events(TOOL, 0)
    return json.dumps(result | {"printed": "".join(printed)})


def plain(value, depth=2):
    """The answer as JSON can hold it. A tuple, a deque or a generator is as good as a list."""
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if value is None or isinstance(value, (int, float, str)):
        return value
    if depth == 0 or isinstance(value, dict) or not hasattr(value, "__iter__"):
        return type(value).__name__
    return [plain(item, depth - 1) for item in value]


def load(code, name, on_pulse):
    global pulse
    pulse = on_pulse
    machine.reset()
    machine.fill_folder({machine.MAIN: code})

    def define():
        global answer
        names = vars(machine.new_module("exercise"))
        exec(compile(code, machine.FOLDER + machine.MAIN, "exec"), names)
        answer = names.get(name)
        if not callable(answer):
            raise Stopped("undefined", name)

    return limited(define)


def try_out(request_json, most_ticks, on_pulse):
    global pulse
    pulse = on_pulse
    request = json.loads(request_json)
    machine.reset()

    def program():
        machine.fill_folder(request["files"] | {machine.MAIN: request["code"]})
        sys.argv = ["main.py", *shlex.split(request["args"])]
        exec(compile(request["code"], machine.FOLDER + machine.MAIN, "exec"), vars(machine.new_module("__main__")))

    return limited(program, most_ticks, request["stdin"], 20_000, too_much_printing)


def call(arguments):
    grid, *rest = json.loads(arguments)
    cells = [tuple(item) if isinstance(item, list) else item for item in rest]
    return limited(lambda: plain(answer(grid, *cells)))
