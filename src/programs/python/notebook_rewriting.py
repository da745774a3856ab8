"""
Rewrites a program so that it says which objects each line may change, and which cells it indexes.
The recorder then compares only those, and a step costs the same in a large maze as in a small one.
"""

import ast

PURE_FUNCTIONS = set(
    """abs all any bool chr dict divmod enumerate float frozenset int isinstance len list max min
    ord print range repr reversed round set sorted str sum super tuple type zip deque deepcopy""".split()
)
PURE_METHODS = set(
    """copy count deepcopy empty endswith find format get index items join keys ljust lower qsize
    replace rjust rstrip sleep split sqrt startswith strip system upper values""".split()
)
# A container's own methods change it, and leave their arguments alone.
KEYED_METHODS = {"add", "discard", "remove", "setdefault", "pop"}
CONTAINER_METHODS = KEYED_METHODS | set("append appendleft clear extend insert popleft put reverse sort update".split())
HEAP_FUNCTIONS = {"heappush", "heappop", "heapify"}
TYPE_FIELDS = ("annotation", "returns", "type_params")
BODY_FIELDS = ("body", "orelse", "finalbody", "handlers", "cases")
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Statement:
    """What the recorder needs to know of the statements that begin on one line."""

    def __init__(self, line):
        self.line = line
        self.names = {}  # each that it binds: None, "global" or "nonlocal"
        self.grows = set()  # those that `+=` may change in place
        self.loops = False
        self.is_while = False
        # Whether it may depend on something that no variable shows, such as input or chance.
        self.is_uncertain = False


def names_defined_in(tree):
    return {node.name for node in ast.walk(tree) if isinstance(node, SCOPES)}


def header_of(statement):
    """A statement's own nodes, without the statements inside it."""
    for field, value in ast.iter_fields(statement):
        if field not in BODY_FIELDS and field != "decorator_list":
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from ast.walk(child)


def called_name(call):
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def statements_in(tree, defined):
    """By line, the statement that the line is part of."""
    found = {}
    certain = defined | PURE_FUNCTIONS | PURE_METHODS | CONTAINER_METHODS | HEAP_FUNCTIONS

    def describe(node, declared):
        first = getattr(node, "pattern", node).lineno
        statement = found.setdefault(first, Statement(first))
        statement.loops |= isinstance(node, (ast.For, ast.While))
        statement.is_while |= isinstance(node, ast.While)
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            declared.update(dict.fromkeys(node.names, type(node).__name__.lower()))
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            statement.grows.add(node.target.id)
        for part in (node, *header_of(node)):
            if isinstance(part, ast.Name):
                name = None if isinstance(part.ctx, ast.Load) else part.id
            else:
                name = getattr(part, "asname", None) or getattr(part, "name", None)
            if isinstance(name, str):
                statement.names[name] = declared.get(name)
            if part is not node and hasattr(part, "lineno"):
                found.setdefault(part.lineno, statement)
            statement.is_uncertain |= (
                isinstance(part, (ast.Yield, ast.YieldFrom))
                or (isinstance(part, ast.Call) and called_name(part) not in certain)
                or (isinstance(part, ast.Attribute) and (part.attr == "stdin" or getattr(part.value, "id", "") in defined))
            )
        inner = {} if isinstance(node, SCOPES) else declared
        for field in BODY_FIELDS:
            for child in getattr(node, field, []):
                describe(child, inner)

    for node in tree.body:
        describe(node, {})
    return found


def is_literal(index):
    return isinstance(index.operand if isinstance(index, ast.UnaryOp) else index, ast.Constant)


def has_slice(index):
    return any(isinstance(part, (ast.Slice, ast.Starred)) for part in getattr(index, "elts", [index]))


def is_cell(node):
    """Whether it is `a[i][j]` with a variable in it. A literal -1 is meant to count from the end."""
    if not isinstance(node.value, ast.Subscript):
        return False
    indexes = node.value.slice, node.slice
    from_end = any(isinstance(index, ast.UnaryOp) and is_literal(index) for index in indexes)
    return not (from_end or any(map(has_slice, indexes)) or all(map(is_literal, indexes)))


def probe(name, *arguments):
    """A call of the recorder's function with that name."""
    nodes = [part if isinstance(part, ast.AST) else ast.Constant(part) for part in arguments]
    return ast.Call(ast.Name(f"__{name}__", ast.Load()), nodes, [])


class Rewriter(ast.NodeTransformer):
    def __init__(self, defined):
        self.defined = defined

    def visit(self, node):
        if isinstance(node, (ast.TypeAlias, ast.pattern)):
            return node
        types = {field: getattr(node, field) for field in TYPE_FIELDS if getattr(node, field, None)}
        for field in types:
            setattr(node, field, None)
        new = super().visit(node)
        for field, value in types.items():
            setattr(node, field, value)
        return ast.copy_location(new, node)

    def visit_Subscript(self, node):
        reads = isinstance(node.ctx, ast.Load)
        if is_cell(node):
            parts = map(self.visit, (node.value.value, node.value.slice, node.slice))
            return probe("read_cell", *parts) if reads else ast.Subscript(probe("cell", *parts), ast.Constant(0), node.ctx)
        self.generic_visit(node)
        if has_slice(node.slice) or (reads and is_literal(node.slice)):
            node.value = node.value if reads else probe("touch", node.value, None)
            return node
        if reads:
            return probe("read_item", node.value, node.slice)
        return ast.Subscript(probe("item", node.value, node.slice), ast.Constant(0), node.ctx)

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = probe("touch", node.value, None)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.target, ast.Attribute):
            node.target.value = probe("touch_field", node.target.value, node.target.attr)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        name = called_name(node)
        if isinstance(node.func, ast.Attribute):
            # `get` only reads a dict, but it takes from a queue.
            if name not in PURE_METHODS or (name == "get" and not node.args):
                node.func.value = probe("touch", node.func.value, name)
            if name in KEYED_METHODS and node.args and not isinstance(node.args[0], ast.Starred):
                node.args[0] = probe("key", node.args[0])
            if name in PURE_METHODS or name in CONTAINER_METHODS:
                return node
        elif name in PURE_FUNCTIONS:
            return node
        elif name not in self.defined:
            node.func = probe("touch", node.func, None)
        if name not in self.defined:
            node.args = [part if isinstance(part, (ast.Starred, ast.Constant)) else probe("touch", part, None) for part in node.args]
        return node


def rewritten(tree, defined):
    return ast.fix_missing_locations(Rewriter(defined).visit(tree))
