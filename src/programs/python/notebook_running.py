"""What exercises and whole scripts have in common: the reader's code, run with limits."""

import errno
import io
import os
import sys
import time
import traceback

FILE = "<your code>"
DEFAULT_DEPTH = 1000
# Homework often asks for a million, and runaway recursion would then end the interpreter.
GREATEST_DEPTH = 3000

set_depth = sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: set_depth(min(depth, GREATEST_DEPTH))
# Programs that animate their maze pause and clear the screen. Here the timeline does that.
time.sleep = lambda seconds: None
os.system = lambda command: 0

# Given back when memory runs out, so that there is room to say where that happened.
spare_memory = bytearray(4 * 2**20)


class Stopped(BaseException):
    """Not an Exception, so that the reader's `except Exception` lets it through."""


class Output(io.TextIOBase):
    """Hands on what is printed a line at a time, and stops a program that prints without end."""

    encoding = "utf-8"

    def __init__(self, deliver, most_lines):
        self.deliver = deliver
        self.lines_left = most_lines
        self.most_length = 50 * most_lines
        self.length = 0
        self.pending = []

    def write(self, text):
        if self.lines_left < 0 or self.length > self.most_length:
            raise Stopped("printing")
        kept = text[: self.most_length]
        # The page counts in UTF-16, where an emoji is two.
        self.length += len(kept) if kept.isascii() else len(kept.encode("utf-16-le", "replace")) // 2
        self.pending.append(kept)
        if "\n" in kept:
            self.lines_left -= 1
            self.hand_on()
        return len(text)

    def hand_on(self):
        if self.pending:
            self.deliver("".join(self.pending))
            self.pending.clear()

    def close(self):
        self.hand_on()

    def reconfigure(self, **options):
        pass


def failure_of(error):
    if isinstance(error, MemoryError):
        spare_memory.clear()
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "syntax", "line": error.lineno, "detail": error.msg}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    failure = {"kind": "error", "detail": f"{type(error).__name__}: {error}"[:500]}
    if isinstance(error, Stopped):
        failure = dict(zip(("kind", "detail"), error.args))
    elif isinstance(error, ModuleNotFoundError):
        failure = {"kind": "import", "detail": error.name}
    elif isinstance(error, RecursionError):
        failure = {"kind": "depth"}
    elif isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno == errno.ENOSPC):
        failure = {"kind": "memory"}
    elif isinstance(error, IndexError):
        failure["pastTheEdge"] = str(error).startswith("list")
    elif isinstance(error, EOFError):
        failure = {"kind": "input"}
    return failure | ({"line": lines[-1]} if lines else {})


def attempt(action, output, stdin=""):
    """Gives the action's value or its failure, with the standard streams swapped while it runs."""
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
    sys.stdout = sys.stderr = output
    try:
        return {"value": action()}
    except SystemExit as exit:
        if isinstance(exit.code, str):
            output.pending.append(exit.code + "\n")
        return {}
    except BaseException as error:
        return {"failure": failure_of(error)}
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        output.hand_on()


def execute(code, module_name):
    set_depth(DEFAULT_DEPTH)
    names = {"__name__": module_name, "__file__": "maze.py"}
    exec(compile(code, FILE, "exec"), names)
    return names
