"""The base classes of every result that is shown as a table, such as a tournament's."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from ludoteca.errors import OptionError
from ludoteca.ui import tables
from ludoteca.values import Standing
from ludoteca.words import Words

Record: TypeAlias = dict[str, Any]
NamedRow = TypeVar("NamedRow", bound=tuple[Any, ...])


class Tabular(ABC):
    """A result that pandas takes through to_records(), and that shows itself as a table."""

    _formats: Mapping[str, str] = {}
    """A format spec for each column that needs one, such as ".2%" for a share."""

    @abstractmethod
    def to_records(self) -> list[Record]:
        """Return one dict for each row, as pandas.DataFrame takes them."""

    @abstractmethod
    def _caption(self) -> str:
        """Return one line that says what the table holds."""

    def _records_to_show(self) -> list[Record]:
        """Return the records, with any sentences in the chosen language."""
        return self.to_records()

    def _untranslated_keys(self) -> Collection[str]:
        """Return the keys that come from the user's own file, which are shown as they are."""
        return ()

    def __repr__(self) -> str:
        return tables.text(
            self._caption(), self._records_to_show(), self._formats, self._untranslated_keys()
        )

    def _repr_html_(self) -> str:
        return tables.html(
            self._caption(), self._records_to_show(), self._formats, self._untranslated_keys()
        )


class Table(Tabular, list[NamedRow]):
    """A list of named tuples, which shows itself as a table and goes into pandas."""

    def __init__(
        self, rows: Iterable[NamedRow], caption_key: str, formats: Mapping[str, str]
    ) -> None:
        super().__init__(rows)
        self._caption_key = caption_key
        self._formats = formats

    def to_records(self) -> list[Record]:
        """Return one dict for each row, as pandas.DataFrame takes them."""
        return [row._asdict() for row in self]  # type: ignore[attr-defined]

    def _caption(self) -> str:
        return Words()(self._caption_key)


@dataclass(frozen=True, repr=False)
class Ranking(Tabular):
    """The result of a tournament. `rows` holds each entrant's Standing, best first."""

    rows: list[Standing]
    # Each entrant's row and column in `_rates`.
    _entrants: dict[str, int]
    _rates: list[list[float]]
    _formats = dict.fromkeys(["mean_win_rate", "low", "high"], ".2%")

    @property
    def ranking(self) -> list[str]:
        """The names, best first: most match-ups won, then mean win rate."""
        return [row.name for row in self.rows]

    def win_rate(self, name_a: str, name_b: str) -> float:
        """Return the chance that `name_a` beats `name_b`, averaged over both seats."""
        for name in (name_a, name_b):
            if name not in self._entrants:
                choices = tuple(self._entrants)
                raise OptionError("unknown_option", option="name", value=name, choices=choices)
        return self._rates[self._entrants[name_a]][self._entrants[name_b]]

    def to_records(self) -> list[Record]:
        """Return one dict per entrant: rank, name, wins, ties, losses and mean_win_rate."""
        return [{"rank": rank, **row._asdict()} for rank, row in enumerate(self.rows, 1)]
