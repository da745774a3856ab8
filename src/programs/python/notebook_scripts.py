"""Runs a whole program, with its other files, and records it."""

import ast
import contextlib
import importlib.machinery
import json
import shlex
import sys

import notebook_machine as machine
from notebook_recorder import Recorder
from notebook_rewriting import names_defined_in, rewritten, statements_in
from notebook_running import Output, attempt, too_much_printing


class Compiler:
    """Compiles each of the program's files for the recorder. It is also how they are imported."""

    def __init__(self, files, recorder):
        self.recorder = recorder
        self.defined = set()
        for name, text in files.items():
            # A file that does not parse is reported if it is run.
            with contextlib.suppress(SyntaxError, ValueError):
                self.defined |= names_defined_in(ast.parse(text)) if name.endswith(".py") else set()

    def compile(self, source, path, *_, **__):
        # As it is written first, so that an error is in the reader's own terms.
        compile(source, path, "exec", dont_inherit=True)
        tree = ast.parse(source, path)
        statements = statements_in(tree, self.defined)
        code = compile(rewritten(tree, self.defined), path, "exec", dont_inherit=True)
        self.recorder.watch(code, statements)
        return code

    def find_spec(self, name, path, target=None):
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        if not spec or not (spec.origin or "").startswith(machine.FOLDER):
            return None
        spec.loader.source_to_code = self.compile
        return spec


def run(request_json, post_json):
    request = json.loads(request_json)
    files = request["files"] | {machine.MAIN: request["code"]}
    dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

    def post(news):
        post_json(dumps(news))

    def program():
        machine.fill_folder(files)
        compiler = Compiler(files, recorder)
        sys.meta_path.insert(0, compiler)
        sys.argv = ["main.py", *shlex.split(request["args"])]
        exec(compiler.compile(request["code"], machine.FOLDER + machine.MAIN), vars(machine.new_module("__main__")))

    output = Output(lambda text: post({"type": "printed", "text": text}), 20_000, too_much_printing)
    machine.reset()
    recorder = Recorder(output, post)
    result = attempt(program, output, request["stdin"])
    recorder.finish("failure" in result)
    return dumps(result)
