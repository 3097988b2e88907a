"""Compiling a student's code so that each top-level statement can run alone."""

import __future__

import ast
import inspect
from types import CodeType
from typing import Any, NamedTuple

from ludoteca.errors import NotationError


class Statement(NamedTuple):
    """A top-level statement, and whether it `imports` a module or `defines` a function."""

    code: CodeType
    line: int
    imports: bool
    defines: bool

    def run(self, scope: dict[str, Any]) -> None:
        """Run it to its end, even if it awaits."""
        if inspect.iscoroutine(waiting := eval(self.code, scope)):
            import asyncio

            asyncio.run(waiting)


def compile_script(text: str, name: str, *, may_await: bool = False) -> list[Statement]:
    """Raises NotationError at a syntax error."""
    statements, flags = [], ast.PyCF_ALLOW_TOP_LEVEL_AWAIT * may_await
    try:
        for node in _let_us_stop(ast.parse(text, name)).body:
            code = compile(ast.Module([node], []), name, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            imports = any(isinstance(it, ast.Import | ast.ImportFrom) for it in ast.walk(node))
            defines = isinstance(node, ast.FunctionDef | ast.ClassDef)
            statements.append(Statement(code, node.lineno, imports, defines))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, problem = getattr(error, "lineno", None), getattr(error, "msg", str(error))
        raise NotationError("syntax_error", file=name, line=line or 1, problem=problem) from None
    return statements


def _let_us_stop(tree: ast.Module) -> ast.Module:
    """A bare `except:` around input() would catch our refusal, and ask again for ever."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            caught = [ast.Name(name, ast.Load()) for name in ("Exception", "SystemExit")]
            node.type = ast.Tuple([*caught], ast.Load())
    return ast.fix_missing_locations(tree)
