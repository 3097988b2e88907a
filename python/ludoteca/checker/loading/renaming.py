"""Taking the functions, classes and methods that `--name` gives for some exercises."""

import inspect
from collections.abc import Iterator, Mapping
from typing import Any

from ludoteca.checker.work import Definition, Wanted, Work, spellings
from ludoteca.words import Words


class Method:
    """A `member` of the class `owner`, which can be called as a function is."""

    def __init__(self, owner: type, member: str) -> None:
        self.owner, self.member = owner, member
        self.__name__ = f"{owner.__name__}.{member}"
        # These make it the student's code to whatever inspects it.
        self.__module__ = owner.__module__
        self.__wrapped__ = owner

    @property
    def is_static(self) -> bool:
        """Whether it is called on the class, and needs no object."""
        member = inspect.getattr_static(self.owner, self.member, None)
        return isinstance(member, staticmethod | classmethod)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """Call the method, on a new object if it needs one."""
        holder = self.owner if self.is_static else self.owner()
        return getattr(holder, self.member)(*arguments, **keywords)


def with_students_names(wanted: Wanted, renamings: Mapping[str, str]) -> Wanted:
    """Return the names to look for. For `Scorer.total`, that is the class."""
    students_names = [name.partition(".")[0] for name in renamings.values()]
    return {**wanted, **{name: () for name in students_names if name not in wanted}}


def apply_renamings(work: Work, wanted: Wanted, renamings: Mapping[str, str], words: Words) -> None:
    """Give each exercise what was named for it. If the work lacks that, its usual names count."""
    definitions, files = work.definitions, work.files
    named = {}
    taken = []
    for exercise, text in renamings.items():
        name, _, member = text.partition(".")
        found = [each for each in definitions[name] if spellings(name, (), [each.name])]
        chosen = list(_methods(found, member)) if member else found
        if chosen:
            named[exercise] = [each._replace(is_renamed=True) for each in chosen]
            taken += found
            work.files = work.files | {exercise: files.get(name, [])}
        elif found:
            work.notes.append(words("no_such_method", name=name, method=member))
    # What was named for one exercise is not also judged as another.
    others = {name: [each for each in definitions[name] if each not in taken] for name in wanted}
    work.definitions = others | named


def _methods(classes: list[Definition], member: str) -> Iterator[Definition]:
    for definition in classes:
        if isinstance(definition.function, type) and hasattr(definition.function, member):
            method = Method(definition.function, member)
            holder = definition.name if method.is_static else f"{definition.name}()"
            yield Definition(method, f"{holder}.{member}", definition.file)
