"""Compiling a student's code so that each top-level statement can run alone."""

import __future__

import ast
import builtins
import sys
import threading
import warnings
from types import CodeType, CoroutineType
from typing import Any, NamedTuple

# A null byte gives ValueError, and very deep nesting gives one of the last two.
PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
# Python 3.11 reads a text that nests up to 3,000 deep. The rest is for our own calls.
_DEEPEST_TREE = 3200
_IMPORTS = (ast.Import, ast.ImportFrom)
# Before Python 3.11.8, ast.parse can fail if two threads use it at once.
_ONE_PARSE_AT_A_TIME = threading.Lock()


def parse(text: str, name: str = "<student>") -> ast.Module:
    """Return the text's syntax tree, without printing Python's warnings about its style."""
    with _ONE_PARSE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        return ast.parse(text, name)


class BrokenCode(Exception):
    """The `problem` on a `line` of a `file`. The line is 0 if the file could not be read at all."""

    def __init__(self, file: str, line: int, problem: str) -> None:
        super().__init__(file, line, problem)


class Statement(NamedTuple):
    """A top-level statement, and whether it `imports` a module or `defines` a function.

    `optional` has the modules that it imports with a fallback, in `except ImportError`.
    """

    code: CodeType
    line: int
    imports: bool
    defines: bool
    optional: frozenset[str]

    def run(self, scope: dict[str, Any]) -> None:
        """Run the statement to its end, even if it uses `await`."""
        if isinstance(waiting := eval(self.code, scope), CoroutineType):
            import asyncio

            asyncio.run(waiting)


def compile_script(text: str, name: str, *, may_await: bool = False) -> list[Statement]:
    """Return the text's top-level statements. Raise BrokenCode at a syntax error."""
    statements = []
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if may_await else 0
    known_names = set(vars(builtins))
    try:
        for node in parse(text, name).body:
            parts = list(ast.walk(node))
            _narrow_bare_excepts(parts)
            # Python 3.14 does not run type hints, so the student may never see one fail.
            if _has_a_hint_that_may_fail(parts, known_names):
                flags |= __future__.annotations.compiler_flag
            code = _compile_statement(node, name, flags)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            known_names.update(code.co_names)
            imports = any(isinstance(part, _IMPORTS) for part in parts)
            defines = isinstance(node, ast.FunctionDef | ast.ClassDef)
            statements.append(Statement(code, node.lineno, imports, defines, _optional(parts)))
    except PARSE_ERRORS as error:
        line, problem = getattr(error, "lineno", None), getattr(error, "msg", str(error))
        raise BrokenCode(name, line or 1, str(problem)) from None
    return statements


def _compile_statement(node: ast.stmt, name: str, flags: int) -> CodeType:
    """Python 3.11 compiles a tree only a third as deep as a text, such as a long chain of elif."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _DEEPEST_TREE))
    try:
        code: CodeType = compile(ast.Module([node], []), name, "exec", flags, dont_inherit=True)
        return code
    finally:
        sys.setrecursionlimit(limit)


def _has_a_hint_that_may_fail(nodes: list[ast.AST], known_names: set[str]) -> bool:
    """Return whether a type hint has a call, as list(int) does, or a name that is not known."""
    hints = [getattr(node, kind, None) for node in nodes for kind in ("annotation", "returns")]
    parts = [part for hint in hints if hint for part in ast.walk(hint)]
    names = {part.id for part in parts if isinstance(part, ast.Name)}
    return not names <= known_names or any(isinstance(part, ast.Call) for part in parts)


def _optional(nodes: list[ast.AST]) -> frozenset[str]:
    """Return the modules that these nodes can do without."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Try) and any(map(_is_a_fallback, node.handlers)):
            for statement in node.body:
                if isinstance(statement, ast.Import):
                    names.update(alias.name for alias in statement.names)
                elif isinstance(statement, ast.ImportFrom) and statement.module:
                    names.add(statement.module)
    return frozenset(names)


def _is_a_fallback(handler: ast.ExceptHandler) -> bool:
    """Return whether it goes on after a failed import, and does not just complain or exit."""
    caught = ast.unparse(handler.type) if handler.type else ""
    catches_it = "ImportError" in caught or "ModuleNotFoundError" in caught
    return catches_it and not any(isinstance(line, ast.Expr | ast.Raise) for line in handler.body)


def _narrow_bare_excepts(nodes: list[ast.AST]) -> None:
    """Make each bare `except:` let Stopped through.

    Around input(), it would catch our refusal and ask again for ever.
    """
    for node in nodes:
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            caught = [ast.Name(name, ast.Load()) for name in ("Exception", "SystemExit")]
            node.type = ast.Tuple([*caught], ast.Load())
            ast.fix_missing_locations(node)
