"""What exercises and whole scripts have in common: their output, and how they fail."""

import codecs
import errno
import io
import traceback

import notebook_machine as machine

# Given back when memory runs out, so that there is room to say where that happened.
spare_memory = bytearray(4 * 2**20)


class Stopped(BaseException):
    """Not an Exception, so that the reader's `except Exception` lets it through."""


def too_much_printing():
    raise Stopped("printing")


class Output(io.RawIOBase):
    """Hands on what is printed a line at a time. Past its limit it calls `overflow` instead."""

    def __init__(self, deliver, most_lines, overflow):
        self.deliver = deliver
        self.overflow = overflow
        self.lines_left = most_lines
        self.most_length = 50 * most_lines
        self.length = 0
        self.pending = []
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self):
        return True

    def write(self, data):
        if self.lines_left < 0 or self.length > self.most_length:
            self.overflow()
            return len(data)
        text = self.decode(data[: self.most_length])
        # The page counts in UTF-16, where an emoji is two.
        self.length += len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
        self.pending.append(text)
        if "\n" in text:
            self.lines_left -= 1
            self.hand_on()
        return len(data)

    def hand_on(self):
        if self.pending:
            self.deliver("".join(self.pending))
            self.pending.clear()

    def close(self):
        """A program may wrap this in a stream of its own, and drop the first."""


def place_of(filename, line):
    name = filename.removeprefix(machine.FOLDER)
    return {"line": line} | ({} if name == machine.MAIN else {"file": name})


def failure_of(error):
    if isinstance(error, MemoryError):
        spare_memory.clear()
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(machine.FOLDER):
        return {"kind": "syntax", "detail": error.msg} | place_of(error.filename, error.lineno)
    failure = {"kind": "error", "detail": f"{type(error).__name__}: {error}"[:500]}
    if isinstance(error, Stopped):
        failure = dict(zip(("kind", "detail"), error.args))
    elif isinstance(error, ModuleNotFoundError):
        failure = {"kind": "import", "detail": error.name}
    elif isinstance(error, RecursionError):
        failure = {"kind": "depth", "detail": str(machine.depth_limit)}
    elif isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno == errno.ENOSPC):
        failure = {"kind": "memory"}
    elif isinstance(error, FileNotFoundError) and error.filename:
        failure = {"kind": "file", "detail": str(error.filename).removeprefix(machine.FOLDER)}
    elif isinstance(error, IndexError):
        failure["pastTheEdge"] = str(error).startswith("list")
    elif isinstance(error, EOFError):
        failure = {"kind": "input"}
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename.startswith(machine.FOLDER):
            failure.pop("file", None)
            failure |= place_of(frame.f_code.co_filename, line)
    return failure


def release(error):
    """Frees a traceback link by link. Dropped whole, a very long one would overflow the real stack."""
    link, error.__traceback__ = error.__traceback__, None
    links = []
    while link:
        links.append(link)
        link = link.tb_next
        links[-1].tb_next = None
    while links:
        links.pop()


def attempt(action, output, stdin=None):
    """Gives the action's value or its failure, with the standard streams swapped while it runs."""
    with machine.streams(output, stdin):
        try:
            return {"value": action()}
        except SystemExit as exit:
            if isinstance(exit.code, str):
                output.pending.append(exit.code + "\n")
            return {}
        except BaseException as error:
            failure = failure_of(error)
            release(error)
            return {"failure": failure}
