"""Loading a submission one statement at a time, so that a bad one costs only itself."""

import __future__

import ast
import builtins
import sys
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ludoteca.checker import source
from ludoteca.checker.guard import CALL_SECONDS, AskedForInput, Guard, Stopped
from ludoteca.checker.showing import show
from ludoteca.checker.standins import NOTHING, stand_in
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.messages import Words

# Importing a large library is slow the first time.
_IMPORT_SECONDS = 10.0
_MOST_NOTES = 5


class Loader:
    """Finds the `wanted` names in a file or a folder. It changes this process for good."""

    def __init__(self, wanted: Collection[str], guard: Guard, words: Words) -> None:
        self.wanted, self.guard, self.words = set(wanted), guard, words
        self.notes: list[str] = []
        self._modules: dict[Path, ModuleType] = {}

    def load(self, path: Path) -> dict[str, Any]:
        """The wanted names that the submission has. Raises NotationError if it cannot be read."""
        files = list(source.code_files(path))
        if path.is_dir():
            # The Hog project's hog_gui.py has a take_turn too, so the fullest file comes first.
            held = {file: self.wanted & source.defined_names(file) for file in files}
            files, seen = [], set[str]()
            for file in sorted(held, key=lambda file: -len(held[file])):
                files += [file] if held[file] - seen else []
                seen |= held[file]
        scopes = [vars(self._module(file)) for file in files]
        found = {
            name: scope[name]
            for scope in reversed(scopes)
            for name in self.wanted
            if callable(scope.get(name)) and scope[name] is not NOTHING
        }
        for scope in scopes:
            scope.update(found | scope)
        return found

    def _note(self, key: str, **details: Any) -> None:
        note = self.words(key, **details)
        if note not in self.notes and len(self.notes) < _MOST_NOTES:
            self.notes.append(note)

    def _module(self, path: Path) -> ModuleType:
        if path in self._modules:
            return self._modules[path]
        statements = list(self._compile(path))
        # Never "__main__", nor the name of a real module.
        module = ModuleType(f"homework_{len(self._modules)}")
        self._modules[path] = sys.modules[module.__name__] = module
        sys.path.append(str(path.parent))

        def import_(
            name: str,
            globals: Any = None,
            locals: Any = None,
            fromlist: Sequence[str] = (),
            level: int = 0,
        ) -> ModuleType:
            return self._import(path.parent, name, fromlist)

        scope = vars(module)
        scope.update(__file__=str(path), __builtins__=vars(builtins) | {"__import__": import_})
        for index, (statement, code) in enumerate(statements):
            self._run(f"{path} {index}", statement, code, scope)
        return module

    def _compile(self, path: Path) -> Iterator[tuple[ast.stmt, CodeType]]:
        is_notebook, flags = source.is_notebook(path), 0
        for number, cell in enumerate(source.cells(path), 1):
            name = (
                self.words("notebook_cell", file=path.name, cell=number)
                if is_notebook
                else path.name
            )
            try:
                tree = source.parse_cell(cell, name) if is_notebook else ast.parse(cell, name)
                compiled = []
                for statement in _let_us_stop(tree).body:
                    code = compile(
                        ast.Module([statement], []), name, "exec", flags, dont_inherit=True
                    )
                    flags |= code.co_flags & __future__.annotations.compiler_flag
                    compiled.append((statement, code))
                yield from compiled
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                line, problem = (
                    getattr(error, "lineno", None) or 1,
                    getattr(error, "msg", str(error)),
                )
                failure = NotationError("syntax_error", file=name, line=line, problem=problem)
                # In a notebook, the other cells still run.
                if not is_notebook:
                    raise failure from None
                self._note(failure.reason, **failure.details)

    def _run(self, label: str, statement: ast.stmt, code: CodeType, scope: dict[str, Any]) -> None:
        functions = {name: scope[name] for name in self.wanted if callable(scope.get(name))}
        imports = any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(statement))

        def execute() -> None:
            self.guard.step()
            exec(code, scope)

        try:
            self.guard.run(label, execute, _IMPORT_SECONDS if imports else CALL_SECONDS)
        except (AskedForInput, SystemExit):
            pass
        except (Exception, Stopped) as error:
            # A game that lost its input() goes on to miss variables, which is no news.
            if not isinstance(error, NameError) or isinstance(
                statement, ast.FunctionDef | ast.ClassDef
            ):
                self._note(
                    "skipped_statement",
                    file=code.co_filename,
                    line=statement.lineno,
                    cause=show(error.with_traceback(None), self.words),
                )
        # As in `soma_pecas = soma_pecas(mao)`, in a game below the functions.
        scope.update({name: it for name, it in functions.items() if not callable(scope.get(name))})

    def _import(self, folder: Path, name: str, fromlist: Sequence[str]) -> ModuleType:
        sibling = folder.joinpath(*name.split(".")).with_suffix(".py") if name else None
        is_standard = name.partition(".")[0] in sys.stdlib_module_names
        try:
            if sibling and sibling.is_file() and not is_standard and (fromlist or "." not in name):
                return self._module(sibling)
            return __import__(name, fromlist=fromlist)
        except LudotecaError as error:
            self._note(error.reason, **error.details)
        except (ImportError, ValueError):
            if name not in ("dice", "ucb"):
                self._note("missing_module", module=name)
        return stand_in(name)


def _let_us_stop(tree: ast.Module) -> ast.Module:
    """A bare `except:` around input() would catch our refusal, and ask again for ever."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            caught = [ast.Name(name, ast.Load()) for name in ("Exception", "SystemExit")]
            node.type = ast.Tuple([*caught], ast.Load())
    return ast.fix_missing_locations(tree)
