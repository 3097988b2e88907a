"""A list of names, kept short enough for a sentence."""

from ludoteca.words import Words


def first_names(names: list[str], words: Words, most: int = 10) -> list[str]:
    """Return the first few names, and then how many more there are."""
    if len(names) <= most:
        return names
    return [*names[:most], words("more_files", count=len(names) - most)]
