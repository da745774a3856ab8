"""Runs a whole program, and records each line that it runs."""

import json
import os
import reprlib
import shlex
import sys
import tempfile
import time

from notebook_grids import GridWatcher
from notebook_running import FILE, Output, attempt, execute

MOST_STEPS = 200_000
# The rest of the time limit is left for the program to finish unrecorded.
MOST_SECONDS = 3
TOOL = 4

sys.monitoring.use_tool_id(TOOL, "recorder")


def label_of(frame):
    code = frame.f_code
    if code.co_name == "<module>":
        return ""
    values = frame.f_locals
    shown = []
    for name in code.co_varnames[: code.co_argcount]:
        value = values.get(name)
        if type(value) is int and abs(value) < 10**9:
            shown.append(str(value))
        else:
            parts = value if type(value) is tuple else (value,)
            simple = all(type(part) in (int, str, bool) for part in parts)
            shown.append(reprlib.repr(value) if simple else name)
    return f"{code.co_name}({', '.join(shown)})"


class Recorder:
    def __init__(self, output, post):
        self.output = output
        self.post = post
        self.count = 0
        self.steps = []
        self.calls = []
        self.call_count = 0
        self.stack = []  # (frame, the number of its call)
        self.grids = GridWatcher()
        self.began = self.sent = time.monotonic()
        self.cut = False

    def on_line(self, code, line):
        if code.co_filename != FILE:
            return sys.monitoring.DISABLE
        frame = sys._getframe(1)
        if not self.stack or self.stack[-1][0] is not frame:
            self.move_to(frame)
        self.grids.look(frame, line, self.count)
        self.steps += (line, self.stack[-1][1], self.output.length)
        self.count += 1
        # The first steps go out one by one, in case the very next line never ends.
        if self.count < 300 or self.count % 64 == 0:
            now = time.monotonic()
            self.cut = self.count >= MOST_STEPS or now - self.began > MOST_SECONDS
            if self.cut:
                sys.monitoring.set_events(TOOL, 0)
            if self.cut or self.count < 300 or now - self.sent > 0.05:
                self.send()

    def move_to(self, frame):
        """Follows a call or a return, which shows only as a line in another frame."""
        stack = self.stack
        caller = frame.f_back
        while caller and caller.f_code.co_filename != FILE:
            caller = caller.f_back
        while stack and stack[-1][0] is not frame and stack[-1][0] is not caller:
            stack.pop()
        if stack and stack[-1][0] is frame:
            return
        self.calls.append((stack[-1][1] if stack else -1, caller.f_lineno if caller else 0, label_of(frame)))
        stack.append((frame, self.call_count))
        self.call_count += 1

    def send(self):
        self.post({"type": "steps", "steps": self.steps, "calls": self.calls, "grids": self.grids.events, "cut": self.cut})
        self.steps, self.calls, self.grids.events = [], [], []
        self.sent = time.monotonic()

    def finish(self):
        sys.monitoring.set_events(TOOL, 0)
        if self.stack:
            self.grids.look(self.stack[0][0], 0, self.count, thoroughly=True)
        self.send()


def run(request_json, post_json):
    request = json.loads(request_json)

    def post(news):
        post_json(json.dumps(news))

    def program():
        sys.argv = ["maze.py", *shlex.split(request["args"])]
        if request["fileText"]:
            path = request["fileName"].replace("\\", "/").lstrip("/")
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "w", encoding="utf-8") as file:
                file.write(request["fileText"])
        sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
        execute(request["code"], "__main__")

    output = Output(lambda text: post({"type": "printed", "text": text}), most_lines=20_000)
    recorder = Recorder(output, post)
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, recorder.on_line)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        result = attempt(program, output, request["stdin"])
        os.chdir("/")
    recorder.finish()
    return json.dumps(result)
