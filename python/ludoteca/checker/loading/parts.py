"""Which parts of a student's code rest on which others, found without running it.

We go by names alone, in all of their files. So we may find a link that is not there, but we seldom
miss one.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ludoteca.checker.loading.outline import Outline
from ludoteca.checker.syntax import LONGEST_PARSED
from ludoteca_runner.statements import PARSE_ERRORS, parse

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@dataclass(eq=False)
class Part:
    """A function, a method, one import or a top-level statement, on some `lines` of a `file`."""

    file: str
    lines: range
    gives: set[str] = field(default_factory=set)
    """The names that it defines or assigns to. `from a import *` gives "*"."""
    changes: set[str] = field(default_factory=set)
    """The names whose values it may change in place, as `words.append(word)` does."""
    names: set[str] = field(default_factory=set)
    """The global names that it reads."""
    attributes: set[str] = field(default_factory=set)
    members: set[tuple[str, str]] = field(default_factory=set)
    """The attributes that it reads from a name, as ("math", "sqrt")."""
    strings: set[str] = field(default_factory=set)
    only_module: str | None = None
    """If it is one of the modules of `import a, b`, that module."""
    is_definition: bool = False
    unread_code: str = ""
    """All of its text, if Python could not read that."""


def parts_of(file: str, code: str) -> Iterator[Part]:
    """Yield the parts of a script, or of a notebook's cell. With a syntax error, it is one part."""
    try:
        statements = parse(code).body if len(code) <= LONGEST_PARSED else []
    except PARSE_ERRORS:
        outline = Outline()
        outline.add(code)
        yield Part(file, range(0), outline.functions | outline.variables, unread_code=code)
        return
    for statement in statements:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                name, lines = alias.asname or alias.name.partition(".")[0], _lines(statement)
                yield Part(file, lines, {name}, only_module=alias.name, is_definition=True)
        elif isinstance(statement, ast.ClassDef):
            yield from _parts_of_class(file, statement)
        else:
            yield _part(file, statement)


def _parts_of_class(file: str, cls: ast.ClassDef) -> Iterator[Part]:
    """A method is a part of its own, unless Python may call it unasked, as it does __init__."""
    methods = [
        node for node in cls.body if isinstance(node, _FUNCTIONS) and not node.name.startswith("__")
    ]
    cls.body = [node for node in cls.body if node not in methods]
    yield from (_part(file, node) for node in [*methods, cls])


def _lines(statement: ast.stmt) -> range:
    decorators = getattr(statement, "decorator_list", [])
    first = min(node.lineno for node in [statement, *decorators])
    return range(first, (statement.end_lineno or statement.lineno) + 1)


def _part(file: str, statement: ast.stmt) -> Part:
    part, declared_global = Part(file, _lines(statement)), set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Load()):
                part.names.add(name)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                part.gives.add(name)
            case ast.Global(names):
                declared_global.update(names)
            case ast.Import(aliases):
                part.gives.update(each.asname or each.name.partition(".")[0] for each in aliases)
            case ast.ImportFrom(_, aliases):
                part.gives.update(each.asname or each.name for each in aliases)
                part.attributes.update(each.name for each in aliases if each.name != "*")
            case ast.Attribute(owner, name):
                part.attributes.add(name)
                if isinstance(owner, ast.Name):
                    part.members.add((owner.id, name))
                    part.changes.add(owner.id)
            case ast.Subscript(ast.Name(name), _, ast.Store()):
                part.changes.add(name)
            # Such a call is made for its effect, so it may fill a list that it is given.
            case ast.Expr(ast.Call(callee, arguments)) if not _is_builtin(callee):
                part.changes.update(each.id for each in arguments if isinstance(each, ast.Name))
            case ast.Constant(str(text)):
                part.strings.add(text)
    if isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
        local_names = part.gives - declared_global
        part.names -= local_names
        part.changes -= local_names
        part.gives = {statement.name, *declared_global}
    part.is_definition = isinstance(statement, (*_FUNCTIONS, ast.ClassDef, ast.ImportFrom))
    return part


def _is_builtin(callee: ast.expr) -> bool:
    return isinstance(callee, ast.Name) and hasattr(builtins, callee.id)


class Links:
    """Finds all the `parts` on which some names rest."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self._givers: dict[str, list[Part]] = defaultdict(list)
        # `random.shuffle(tiles)` does not change `random`, so only a variable counts as changed.
        variables = {name for part in parts if not part.is_definition for name in part.gives}
        for part in parts:
            for name in part.gives | (part.changes & variables):
                self._givers[name].append(part)
        stars = self._givers["*"]
        for file, name in sorted({(part.file, name) for part in parts for name in part.names}):
            givers = [giver for giver in self._givers[name] if giver not in stars]
            # A name that its own file does not define may come from an `import *`.
            if not hasattr(builtins, name) and all(giver.file != file for giver in givers):
                self._givers[name] += [star for star in stars if star.file == file or not givers]

    @property
    def names(self) -> list[str]:
        """Each name that some part may give."""
        return [name for name, givers in self._givers.items() if givers]

    def behind(self, names: Iterable[str], not_in: Collection[str]) -> list[Part]:
        """Return the parts that give these names, those that give what they use, and so on.

        The files that they are `not_in` never ran.
        """
        found: dict[Part, None] = {}
        waiting = list(names)
        while waiting:
            for part in self._givers.get(waiting.pop(), []):
                if part not in found and part.file not in not_in:
                    found[part] = None
                    waiting += sorted(part.names | part.attributes)
        return list(found)

    def at(self, file: str, line: int, module: str | None) -> Part | None:
        """Return the smallest part that is on this line. Of `import a, b`, it is the `module`."""
        there = [
            part
            for part in self.parts
            if part.file == file and line in part.lines and part.only_module in (None, module)
        ]
        return min(there, key=lambda part: len(part.lines), default=None)
