"""What a piece of code defines, imports and calls, found without running it."""

import ast
import re
from dataclasses import dataclass, field

from ludoteca.checker.syntax import LONGEST_PARSED
from ludoteca_runner.statements import PARSE_ERRORS, parse

_MAY_BE_A_FUNCTION = (ast.Lambda, ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.IfExp)

# One pattern finds both, since a comment may hold a quote and a string may hold a "#".
_COMMENT_OR_STRING = re.compile(
    r"""
    \#.*
    | ("{3}|'{3}) (?s:.*?) \1
    | (["']) (?: \\. | (?!\2). )*+ \2?
    """,
    re.VERBOSE,
)
_METHOD = re.compile(r"^[ \t]+def[ \t]+\w+[ \t]*\([ \t]*(?:self|cls)\b", re.MULTILINE)
_DEFINITION = re.compile(r"^[ \t]*(def|class)[ \t]+(\w+)", re.MULTILINE)
_VARIABLE = re.compile(r"^(\w+)[ \t]*=[^=]", re.MULTILINE)
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*|.*)", re.M)
_IMPORTED_NAME = re.compile(r"(?:^|,)[\s(]*([\w.*]+)")
_CALL = re.compile(r"(?<!def )\b(\w+) *\(")


@dataclass
class Outline:
    """The names in some code."""

    functions: set[str] = field(default_factory=set)
    """Its functions and its classes, but not their methods."""
    stubs: set[str] = field(default_factory=set)
    """Those of them that do nothing yet, or only return an empty value."""
    classes: set[str] = field(default_factory=set)
    variables: set[str] = field(default_factory=set)
    """The names that it assigns to at the top level."""
    function_variables: set[str] = field(default_factory=set)
    """The variables that may hold a function, as in `total = sum`."""
    imports: list[str] = field(default_factory=list)
    """In order. `from a.b import c` gives "a.b.c", although c may not be a module."""
    calls: set[str] = field(default_factory=set)
    strings: set[str] = field(default_factory=set)
    """The texts that it has in quotes."""
    templates: set[tuple[str, str]] = field(default_factory=set)
    """The start and the end of each f-string that has text at both, as f"level{n}.txt" does."""

    def add(self, code: str) -> None:
        """Add the names in a script, or in one cell of a notebook."""
        if len(code) <= LONGEST_PARSED:
            try:
                tree = parse(code)
            except PARSE_ERRORS:
                pass
            else:
                self._add_tree(tree)
                return
        self._add_by_pattern(code)

    def _add_tree(self, tree: ast.Module) -> None:
        imports: list[ast.Import | ast.ImportFrom] = []
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                self.calls.add(_last_name(node.func))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                self.strings.add(node.value)
            elif isinstance(node, ast.JoinedStr):
                match node.values:
                    case [ast.Constant(str(start)), *_, ast.Constant(str(end))]:
                        self.templates.add((start, end))
            elif isinstance(node, ast.FunctionDef) and not _is_method(node):
                self.functions.add(node.name)
            elif isinstance(node, ast.ClassDef):
                self.functions.add(node.name)
                self.classes.add(node.name)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                imports.append(node)
        for statement in sorted(imports, key=lambda node: node.lineno):
            package = statement.module if isinstance(statement, ast.ImportFrom) else None
            self.imports += [_dotted(package, alias.name) for alias in statement.names]
        for node in tree.body:
            if isinstance(node, ast.Assign):
                self._add_assignment(node)
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                # A later definition replaces an earlier one.
                self.stubs.discard(node.name)
                if _does_nothing(node):
                    self.stubs.add(node.name)

    def _add_assignment(self, assignment: ast.Assign) -> None:
        value = assignment.value
        called = _last_name(value.func) if isinstance(value, ast.Call) else None
        for target in assignment.targets:
            if isinstance(target, ast.Name):
                self.variables.add(target.id)
                # `total = total(hand)` keeps a function's result, and defines nothing.
                if isinstance(value, _MAY_BE_A_FUNCTION) and called != target.id:
                    self.function_variables.add(target.id)
                # `score = add_up` and `score = lambda ...` define a function, just as `def` does.
                original = value.id if isinstance(value, ast.Name) else None
                if original in self.functions or isinstance(value, ast.Lambda):
                    self.functions.add(target.id)
                if original in self.classes:
                    self.classes.add(target.id)

    def _add_by_pattern(self, code: str) -> None:
        """A file with a syntax error has no tree, but we must still tell what it was meant for."""
        code = _COMMENT_OR_STRING.sub("", code)
        for keyword, name in _DEFINITION.findall(_METHOD.sub("", code)):
            self.functions.add(name)
            if keyword == "class":
                self.classes.add(name)
        self.variables.update(_VARIABLE.findall(code))
        for package, names in _IMPORT.findall(code):
            self.imports += [_dotted(package, name) for name in _IMPORTED_NAME.findall(names)]
        self.calls.update(_CALL.findall(code))


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
            return all(map(_does_nothing, body))
        case ast.Return(ast.Constant(value)):
            return not value or value is ...
        case ast.Return(ast.List([]) | ast.Tuple([]) | ast.Dict([])):
            return True
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None) | ast.Raise():
            return True
    return False


def _is_method(function: ast.FunctionDef) -> bool:
    parameters = [parameter.arg for parameter in function.args.args]
    return function.col_offset > 0 and parameters[:1] in (["self"], ["cls"])


def _last_name(callee: ast.expr) -> str:
    """Return "total" for both `total` and `helpers.total`."""
    if isinstance(callee, ast.Attribute):
        return callee.attr
    return callee.id if isinstance(callee, ast.Name) else ""


def _dotted(package: str | None, name: str) -> str:
    return f"{package or ''}.{name}".strip(".")
