"""An option that takes one of our names, or a file of the user's."""

from collections.abc import Iterable


class NamesOrFile(list[str]):
    """As argparse's `choices`: it lists the names and an example, and admits any such file."""

    def __init__(self, names: Iterable[str], example: str, *suffixes: str) -> None:
        super().__init__([*names, example])
        self.suffixes = suffixes

    def __contains__(self, value: object) -> bool:
        return super().__contains__(value) or str(value).lower().endswith(self.suffixes)
