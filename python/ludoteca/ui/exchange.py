"""What a place of the page is asked, and what it answers."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ludoteca.errors import NotationError
from ludoteca.ui.markup import Markup
from ludoteca.words import Words

LARGEST_HOMEWORK = 10_000_000


class File(NamedTuple):
    """A file that a person chose. `data` is None if it was too large, or could not be read."""

    name: str
    data: bytes | None

    def read(self, limit: int) -> bytes:
        """Return its bytes, or raise NotationError to say why there are none."""
        if self.data is None or len(self.data) > limit:
            raise NotationError("page_file_unreadable", name=self.name, megabytes=limit // 10**6)
        return self.data


def check_chosen(files: list[File], limit: int) -> None:
    """Raise NotationError if a file cannot be read, is past the limit, or has another's name."""
    names = set()
    for file in files:
        file.read(limit)
        if file.name in names:
            raise NotationError("page_same_name", name=file.name)
        names.add(file.name)


def packed(files: Iterable[File]) -> list[list[str]]:
    """Return the files in a form that fits in JSON, as in an Errand's request."""
    return [[file.name, b64encode(file.data or b"").decode()] for file in files]


def unpacked(pairs: list[list[str]]) -> list[File]:
    """Return the files that `packed` was given."""
    return [File(name, b64decode(text)) for name, text in pairs]


def files_of(names: list[str], contents: Iterable[Any]) -> list[File]:
    """Return the files. Each of `contents` is bytes, a buffer of the browser's, or None."""
    files = []
    for name, content in zip(names, contents, strict=True):
        data = content.to_bytes() if hasattr(content, "to_bytes") else content
        files.append(File(PurePosixPath(name).name, data))
    return files


@dataclass(frozen=True, kw_only=True)
class Request:
    """An `action`, with the `fields` of its button or form. The action "show" changes nothing.

    `state` is what the place returned last time, and is empty at first. `detail` is what follows
    the place's name and a slash in the address, as the "rules" of #hog/rules. It names a screen
    that lies over the game, and the browser's Back closes that.
    `is_working` is True while an Errand is running. In a browser that `can_keep_apart`, a judge can
    run a student's code in another worker.
    `tab_state` is like `state`, but each tab has its own, which ends with it. `stored` has every
    text that the page has stored, by its key.
    """

    action: str
    fields: Mapping[str, Any]
    state: dict[str, Any]
    words: Words
    files: list[File] = field(default_factory=list)
    detail: str = ""
    is_working: bool = False
    can_keep_apart: bool = True
    tab_state: dict[str, Any] = field(default_factory=dict)
    stored: Mapping[str, str] = field(default_factory=dict)


class Later(NamedTuple):
    """An action that the page sends by itself after a while, unless another comes first."""

    action: str
    milliseconds: int


class Download(NamedTuple):
    """A file for the person to keep. Text is saved as UTF-8."""

    name: str
    content: str | bytes


class Errand(NamedTuple):
    """A `request` for `module`.respond(request, tell), in a new worker that has nothing else.

    Each text that it gives to `tell` comes to the place as the action "news", with that field.
    Afterwards comes "worked", with the fields `ending` and, if that is "answered", `answer`.
    """

    module: str
    request: str


@dataclass(frozen=True, kw_only=True)
class Reply:
    """The place's new `state`, which must fit in JSON, and the `html` that shows it.

    A screen reader says the `announcement`. The element with the id `focus` gets the keyboard, and
    is scrolled to. Without one, the keyboard stays where it was, or goes to `first_control` if that
    element is gone. `spare` names a module for which a worker should be started ahead of time.
    `goes_to` is the new `detail` of the address, if the action has opened or closed a screen.
    While a place `has_unsaved_work`, the browser asks before it closes the tab.
    An `announcement` of None lets the last one stand. `forgets` has stored keys to remove.
    """

    state: dict[str, Any]
    html: Markup
    announcement: str | None = ""
    focus: str | None = None
    first_control: str | None = None
    goes_to: str | None = None
    later: Later | None = None
    download: Download | None = None
    work: Errand | None = None
    stops_work: bool = False
    spare: str | None = None
    has_unsaved_work: bool = False
    tab_state: dict[str, Any] | None = None
    forgets: Iterable[str] = ()
