"""Taking the functions, classes and methods that `--name` gives for some exercises."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ludoteca.checker.work import Definition, Wanted, Work, spellings
from ludoteca.words import Words


def with_students_names(wanted: Wanted, renamings: Mapping[str, str]) -> Wanted:
    """Return the names to look for. For `Scorer.total`, that is the class."""
    students_names = [name.partition(".")[0] for name in renamings.values()]
    return {**wanted, **{name: () for name in students_names if name not in wanted}}


def apply_renamings(work: Work, wanted: Wanted, renamings: Mapping[str, str], words: Words) -> None:
    """Give each exercise what was named for it. If the work lacks that, its usual names count."""
    definitions, files, further = work.definitions, work.files, work.further
    named = {}
    taken = []
    for exercise, text in renamings.items():
        name, _, member = text.partition(".")
        found = _with_name(name, definitions[name])
        if chosen := _named_by(text, found):
            named[exercise] = chosen
            taken += found
            work.files = work.files | {exercise: files.get(name, [])}
        elif found:
            work.notes.append(words("no_such_method", name=name, method=member))
    # What was named for one exercise is not also judged as another.
    others = {name: [each for each in definitions[name] if each not in taken] for name in wanted}
    work.definitions = others | named

    def further_with_renamings(exercise: str) -> Iterator[list[Definition]]:
        if exercise not in named:
            return further(exercise)
        text = renamings[exercise]
        return (_named_by(text, found) for found in further(text.partition(".")[0]))

    work.further = further_with_renamings


def _with_name(name: str, definitions: list[Definition]) -> list[Definition]:
    return [each for each in definitions if spellings(name, (), [each.name])]


def _named_by(text: str, definitions: list[Definition]) -> list[Definition]:
    """Return what a text such as `total` or `Scorer.total` means, among these definitions."""
    name, _, member = text.partition(".")
    found = _with_name(name, definitions)
    chosen = _methods(found, member) if member else found
    return [replace(each, is_renamed=True) for each in chosen]


def _methods(classes: list[Definition], member: str) -> Iterator[Definition]:
    for definition in classes:
        if method := definition.signature.members.get(member):
            holder = definition.name if method.is_static else f"{definition.name}()"
            address = definition.address._replace(member=member)
            yield replace(definition, address=address, name=f"{holder}.{member}")
