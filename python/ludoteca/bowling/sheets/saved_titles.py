"""The titles that we write at the top of a saved night, and by which we know one again."""

from ludoteca.words import LANGUAGES, Words

_TITLE_KEYS = ("saved_date", "saved_bowler", "saved_line", "saved_score", "saved_scoring")


def our_titles(words: Words) -> list[str]:
    """Return the five titles, in this language."""
    return [words(key) for key in _TITLE_KEYS]


def without_empty_columns(cells: list[str]) -> list[str]:
    """Return the titles without the empty ones that Excel may add after them."""
    titles = list(cells)
    while titles and not titles[-1]:
        titles.pop()
    return titles


def all_titles(found: list[str]) -> list[str] | None:
    """Return our titles in the language of those found, or None if those are not ours.

    A night that was saved with only the first four columns is ours too.
    """
    for lang in LANGUAGES:
        titles = our_titles(Words(lang))
        if without_empty_columns(found) in (titles, titles[:-1]):
            return titles
    return None
