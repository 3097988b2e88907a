"""Finding the work to check, and telling the teacher what was found."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ludoteca.checker import pipeline
from ludoteca.checker.classroom import reading
from ludoteca.checker.classroom.entries import is_container, paths_inside
from ludoteca.checker.classroom.homework import is_one_clone
from ludoteca.checker.classroom.roster import Roster
from ludoteca.checker.classroom.sites import ClassList, Layout, count_students
from ludoteca.checker.console.options import Options
from ludoteca.checker.console.repositories import clone_listed
from ludoteca.checker.judge import Settings
from ludoteca.checker.repositories.deadline import parse_deadline
from ludoteca.errors import EntryError, LudotecaError
from ludoteca.files import expand_wildcards
from ludoteca.ui.terminal import Terminal


@contextmanager
def find_students(
    terminal: Terminal, options: Options, settings: Settings, class_list: ClassList | None
) -> Iterator[Roster]:
    """Give each student's work. Temporary files last until the `with` block ends."""
    _refuse_what_cannot_be_done(options)
    deadline, is_local = None, False
    if options.deadline is not None:
        deadline, is_local = parse_deadline(options.deadline)
    tell = options.teller(terminal)
    if options.repos is None:
        finding = _read_paths(terminal, options, settings, class_list)
    else:
        finding = clone_listed(terminal, Path(options.repos), tell)
    with finding as roster:
        if deadline:
            key = "deadline_local" if is_local else "deadline_read"
            written = deadline.isoformat(" ")
            tell(terminal.words(key, time=written[:19], zone=written[19:]))
        for submission in roster.submissions:
            submission.deadline = deadline
        yield roster


def may_be_one_students_files(roster: Roster, options: Options) -> bool:
    """Return whether nothing shows that this is a class, as in `check a.py b.py`."""
    if options.layout or options.one:
        return False
    given = expand_wildcards(options.paths)
    return all(each.path in given and not each.uploads for each in roster.submissions)


def _refuse_what_cannot_be_done(options: Options) -> None:
    if options.repos is not None and (options.paths or options.one or options.layout):
        raise EntryError("repos_alone")
    for option, value in [("--repos", options.repos), ("--deadline", options.deadline)]:
        if value is not None and shutil.which("git") is None:
            raise EntryError("git_missing", option=option)


@contextmanager
def _read_paths(
    terminal: Terminal, options: Options, settings: Settings, class_list: ClassList | None
) -> Iterator[Roster]:
    """Give the work in the paths. Unpacked files last until the `with` block ends."""
    paths, as_one = expand_wildcards(options.paths or ["."]), options.one or not options.paths
    if as_one and options.layout is not None:
        raise EntryError("layout_needs_class")
    is_unsaid = not as_one and options.layout is None
    if options.deadline is not None and is_unsaid and any(map(is_one_clone, paths)):
        # A deadline is for a whole repository, and means nothing for each file in it.
        for path in paths:
            if _may_be_a_class(path, settings):
                raise EntryError("deadline_one_or_class", path=str(path))
        as_one = True
    if not options.paths and not options.one and count_students(paths_inside(Path())) > 1:
        raise EntryError("class_in_this_folder")
    reading.refuse_lists_of_addresses(paths)
    with pipeline.find_class(
        paths,
        settings,
        shape="one_student" if as_one else None,
        layout=options.layout,
        class_list=class_list,
    ) as roster:
        reading.refuse_another_site(roster, class_list)
        tell = options.teller(terminal)
        # One file that is checked under its own name can be read in no other way.
        is_obvious = (
            len(paths) == 1 and not is_container(paths[0]) and "plain" in reading.layouts(roster)
        )
        say_how_it_was_read(terminal, roster, options.layout, None if is_obvious else tell)
        yield roster


def _may_be_a_class(path: Path, settings: Settings) -> bool:
    """Return whether the path, given with no option, would be read as several students."""
    try:
        with pipeline.find_class(
            [path], settings, shape=None, layout=None, class_list=None
        ) as found:
            return len(found.submissions) > 1
    except LudotecaError:
        # It can be read in two ways. For a repository, the deadline settles that.
        return not is_one_clone(path)


def say_how_it_was_read(
    terminal: Terminal, roster: Roster, asked: Layout | None, tell: Callable[[str], None] | None
) -> None:
    """`tell` how many students and files there are, and name the files that were left out.

    Raises EntryError if there is no student, or none in the layout that was `asked` for.
    """
    if asked not in (None, "plain", *reading.layouts(roster)):
        raise EntryError("no_name_fits", layout=asked)
    if tell is not None:
        for sentence in reading.what_was_found(roster, terminal.words):
            tell(sentence)
    for sentence in reading.what_was_left_out(roster, terminal.words):
        terminal.complain(sentence)
    if not roster.submissions:
        raise EntryError("no_submissions")
