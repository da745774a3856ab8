"""Reports each line that a program runs, its calls, and what each line changed."""

import builtins
import inspect
import sys
import time

import notebook_machine as machine
from notebook_probes import idle_probes, probes_for
from notebook_values import GONE, SOURCE, STEP, Heap, Variables, is_data

MOST_STEPS = 250_000
# What a recording may hold, in values. A search that copies its route at each step reaches this first.
MOST_VALUES = 6_000_000
# Everything is compared afresh now and then, for changes made where no probe could see. Each step pays
# for this many values of that.
SWEEP_PER_STEP = 3
RETURNED = "return"
TOOL = 4
events = sys.monitoring.events

sys.monitoring.use_tool_id(TOOL, "recorder")


class Call:
    def __init__(self, frame, variables):
        self.frame = frame
        self.names = frame.f_locals if frame else {}
        self.variables = variables
        # The statement that it is running, that one's step, and what it has done so far.
        self.statement = None
        self.step = 0
        self.touched = {}
        self.cells = 0


class Recorder:
    def __init__(self, output, post):
        self.output = output
        self.post = post
        self.heap = Heap()
        self.statements = {}  # by file, and then by line
        self.codes = []
        self.top = Call(None, None)
        self.stack = [self.top]
        self.modules = {}  # by the id of its globals, each module's call
        self.owners = {}  # the last call to have had each variable that an inner function can set
        self.count = 0
        self.swept = 0
        self.sent = time.monotonic()
        self.cut = False
        vars(builtins).update(probes_for(self))
        sys.monitoring.register_callback(TOOL, events.LINE, self.on_line)
        sys.monitoring.register_callback(TOOL, events.PY_RETURN, self.on_return)

    def watch(self, code, statements):
        """Records a file's code from now on."""
        self.statements[code.co_filename] = statements
        lines = lambda test: sorted({each.line for each in statements.values() if test(each)})
        self.heap.events.append((SOURCE, file_of(code), lines(lambda each: each.is_while), lines(lambda each: each.is_uncertain)))
        codes = [code]
        for inner in codes:
            codes += filter(inspect.iscode, inner.co_consts)
            # A lambda or a generator expression is part of its line.
            if not self.cut and (inner is code or inner.co_name.isidentifier() and inner.co_name != "__annotate__"):
                is_function = inner.co_flags & inspect.CO_OPTIMIZED
                sys.monitoring.set_local_events(TOOL, inner, events.LINE | (events.PY_RETURN if is_function else 0))
                self.codes.append(inner)

    def on_line(self, code, line):
        statement = self.statements[code.co_filename].get(line)
        if statement is None:
            return sys.monitoring.DISABLE
        frame = sys._getframe(1)
        call = self.top
        if call.frame is frame and statement is call.statement and not statement.loops:
            return
        # Otherwise the limit would be met in here, part way through a report.
        if call.frame is frame.f_back and len(self.stack) > machine.depth_limit:
            raise RecursionError("maximum recursion depth exceeded")
        try:
            if call.frame is not frame:
                call = self.move_to(frame)
            self.catch_up(call)
            call.statement = statement
            self.step(call, statement.line)
        except Exception:
            self.stop(cut=True)

    def on_return(self, code, offset, value):
        frame = sys._getframe(1)
        try:
            call = self.move_to(frame)
            self.catch_up(call)
            call.variables.set(RETURNED, value)
            self.step(call, call.statement.line if call.statement else frame.f_lineno)
            if not self.cut:
                self.pop()
        except Exception:
            self.stop(cut=True)

    def pop(self):
        self.stack.pop()
        self.top = self.stack[-1]

    def move_to(self, frame):
        """Follows a call, or a way out of calls that was no return: an exception or a yield."""
        caller = frame.f_back
        while caller and (caller.f_code.co_filename not in self.statements or caller.f_code.co_name in ("<lambda>", "<genexpr>")):
            caller = caller.f_back
        while self.top.frame is not frame and self.top.frame is not caller and self.top.frame:
            self.catch_up(self.top)
            self.pop()
        if self.top.frame is frame:
            return self.top

        outer, code = self.top, frame.f_code
        self.compare(outer)
        is_module = code.co_name == "<module>"
        called_from = (outer.variables.id, outer.statement.line) if outer.statement else (-1, 0)
        call = self.top = Call(frame, Variables(self.heap, "" if is_module else code.co_name, file_of(code), *called_from))
        self.stack.append(call)
        if is_module:
            self.modules[id(frame.f_globals)] = call
        for name in code.co_cellvars:
            self.owners[name] = call
        self.read_all(call)
        return call

    def read(self, call, name):
        value = call.names.get(name, GONE)
        if value is GONE or not (type(value) is int or is_data(value)):
            call.variables.remove(name)
        else:
            call.variables.set(name, value)
        return value

    def read_all(self, call):
        borrowed = call.frame.f_code.co_freevars
        for name in list(call.names):
            if name not in borrowed and not name.startswith(("__", ".")):
                self.read(call, name)

    def compare(self, call):
        for tracked, hints in call.touched.items():
            tracked.compare(hints)
            self.heap.fill(MOST_VALUES)

    def catch_up(self, call):
        """Reports what a call's statement has changed, now that it is over."""
        if call.touched:
            self.compare(call)
            call.touched = {}
        if not call.statement:
            return
        for name, scope in call.statement.names.items():
            owner = call if not scope else self.modules.get(id(call.frame.f_globals)) if scope == "global" else self.owners.get(name)
            if not owner:
                continue
            value = self.read(owner, name)
            if name in call.statement.grows and (tracked := self.heap.tracked.get(id(value))):
                self.heap.fill(MOST_VALUES)
                tracked.compare([None])

    def sweep(self):
        self.swept = self.count
        for call in (*self.modules.values(), self.top):
            if call.frame:
                self.read_all(call)
        for tracked in self.heap.changeable:
            self.heap.fill(MOST_VALUES)
            tracked.compare([None])

    def step(self, call, line):
        heap = self.heap
        if (self.count - self.swept) * SWEEP_PER_STEP > heap.size:
            self.sweep()
        if heap.unfilled:
            heap.fill(MOST_VALUES)
        heap.events.append((STEP, call.variables.id, line, self.output.length))
        call.step = self.count
        call.cells = 0
        self.count += 1
        # The first steps go out one by one, in case the very next line never ends.
        if self.count < 100 or self.count % 50 == 0:
            if self.count >= MOST_STEPS or heap.size > MOST_VALUES:
                self.stop(cut=True)
            elif self.count < 100 or time.monotonic() - self.sent > 0.05:
                self.send()

    def send(self):
        self.post({"type": "steps", "events": self.heap.events, "cut": self.cut})
        self.heap.events.clear()
        self.sent = time.monotonic()

    def stop(self, cut):
        self.cut = cut
        for code in self.codes:
            sys.monitoring.set_local_events(TOOL, code, 0)
        vars(builtins).update(idle_probes())
        self.send()
        self.heap.tracked.clear()
        self.heap.changeable.clear()
        while self.stack:
            self.stack.pop()

    def finish(self, failed):
        """A run that failed ends on the line that failed. Any other gets a last step, with no line."""
        if self.cut or not self.top.frame:
            return
        try:
            call = self.top
            if not failed:
                while len(self.stack) > 1:
                    call = self.top
                    self.catch_up(call)
                    self.pop()
                self.sweep()
                self.step(call, 0)
            elif call.step != self.count - 1:
                self.step(call, call.statement.line)
        except Exception:
            return self.stop(cut=True)
        if not self.cut:
            self.stop(cut=False)


def file_of(code):
    name = code.co_filename.removeprefix(machine.FOLDER)
    return "" if name == machine.MAIN else name
