"""A teacher's own assignment, from a Python file that defines `assignment`."""

import sys
from dataclasses import replace
from pathlib import Path

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.guard import Stopped
from ludoteca.checker.loading.source import Source
from ludoteca.checker.showing import show
from ludoteca.errors import NotationError
from ludoteca.messages import Words


def load_assignment(path: Path, words: Words) -> Assignment:
    """Runs the file, which may import its neighbours. Raises NotationError at a mistake in it."""
    source, scope = Source.read(path), {"__name__": "assignment", "__file__": str(path)}
    if source.error:
        raise source.error
    before = set(sys.modules)
    sys.path.insert(0, str(path.parent))
    try:
        exec(compile(source.text, path.name, "exec"), scope)
    except (Exception, SystemExit, Stopped) as error:
        raise NotationError("cannot_load", cause=show(error, words)) from None
    finally:
        sys.path.remove(str(path.parent))
        # A student's `import solution` must not find the teacher's.
        for name in set(sys.modules) - before:
            file = Path(getattr(sys.modules[name], "__file__", None) or "/")
            if file.parent == path.parent or path.parent / name.partition(".")[0] in file.parents:
                del sys.modules[name]
    if (
        not isinstance(assignment := scope.get("assignment"), Assignment)
        or not assignment.exercises
    ):
        raise NotationError("no_assignment")
    return replace(assignment, file=path)
