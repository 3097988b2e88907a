"""Reading what people type: names that are spelt in different ways, and numbers."""

import re
import unicodedata

# Accents, and invisible characters such as the zero-width space.
_IGNORED_CATEGORIES = ("Mn", "Cf")


def without_accents(text: str) -> str:
    """Return the text with its accents and invisible characters removed."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(
        letter for letter in letters if unicodedata.category(letter) not in _IGNORED_CATEGORIES
    )


def folded(text: str) -> str:
    """Return the text in lower case and without accents, so that "Peças" matches "pecas"."""
    return without_accents(text.casefold())


def whole_number(entry: str) -> int | None:
    """Return the entry as an integer, or None if it is not one."""
    return int(entry) if re.fullmatch(r"[+-]?[0-9]{1,30}", entry) else None
