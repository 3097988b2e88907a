"""Our exceptions. Each holds a reason and its details, and has a message in both languages."""

import errno
from typing import Any

from ludoteca.words import Words

_FILE_ERROR_KEYS = {
    errno.ENOENT: "file_missing",
    errno.EISDIR: "file_is_folder",
    errno.EACCES: "file_forbidden",
    errno.EPERM: "file_forbidden",
    errno.ENOTDIR: "file_is_no_folder",
    errno.EEXIST: "file_is_no_folder",
    errno.ENOSPC: "file_disk_full",
    errno.EDQUOT: "file_disk_full",
    errno.EROFS: "file_disk_read_only",
    errno.EFBIG: "file_past_system_limit",
    errno.ENAMETOOLONG: "file_name_too_long",
    errno.EBUSY: "file_in_use",
}


class LudotecaError(ValueError):
    """The base of our errors.

    `reason` is a stable snake_case name for the cause, and `details` holds its facts, such as the
    frame or the pins standing.
    """

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def message(self, lang: str = "en") -> str:
        """Return a sentence that says what went wrong, in "en" or "pt"."""
        words = Words(lang)
        # A program may raise our errors too, with a sentence of its own as the reason.
        is_ours = isinstance(self.reason, str) and words.knows(self.reason)
        cause = words(self.reason, **self.details) if is_ours else str(self.reason)
        if "in_tab" in self.details:
            return words("in_tab", tab=self.details["in_tab"], cause=cause)
        if "game" in self.details:
            return words("in_game", game=self.details["game"], cause=cause)
        return cause

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.message()!r})"


class RuleError(LudotecaError):
    """The rules of the game forbid this. The game is left as it was."""


class NotationError(LudotecaError):
    """The text is not a legal score line, sheet or saved game, or it is too large."""


class OptionError(LudotecaError):
    """An option is unknown, or a number is outside one of our limits."""


class EntryError(LudotecaError):
    """Something typed at the console that we cannot use."""


def file_error_key(error: OSError) -> str:
    """Return the catalogue's key for a sentence on this error. It takes a `path` and a `cause`."""
    return _FILE_ERROR_KEYS.get(error.errno or 0, "file_failed")
