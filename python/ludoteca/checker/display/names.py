"""A list of names, kept short enough for a sentence."""

from ludoteca.words import Words

_MOST_NAMED = 10


def first_names(names: list[str], words: Words) -> list[str]:
    """Return the first few names, and then how many more there are."""
    if len(names) <= _MOST_NAMED:
        return names
    return [*names[:_MOST_NAMED], words("more_files", count=len(names) - _MOST_NAMED)]
