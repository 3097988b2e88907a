"""What every tabular result shares."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from ludoteca.messages import Words

Record: TypeAlias = dict[str, Any]
Row = TypeVar("Row", bound=tuple[Any, ...])


class Tabular(ABC):
    """A result that pandas takes through to_records(), and that shows itself as a table."""

    _formats: Mapping[str, str] = {}
    """A format spec for each column that needs one, such as ".2%" for a share."""

    @abstractmethod
    def to_records(self) -> list[Record]:
        """One dict per row, as pandas.DataFrame takes them."""

    @abstractmethod
    def _caption(self) -> str:
        """One line that says what the table holds."""

    def _shown(self) -> list[Record]:
        """The records, with any sentences in the chosen language."""
        return self.to_records()

    def _own_titles(self) -> Collection[str]:
        """The keys that the user wrote."""
        return ()

    def __repr__(self) -> str:
        from ludoteca.display import tables

        return tables.text(self._caption(), self._shown(), self._formats, self._own_titles())

    def _repr_html_(self) -> str:
        from ludoteca.display import tables

        return tables.html(self._caption(), self._shown(), self._formats, self._own_titles())


class Table(Tabular, list[Row]):
    """A list of named tuples, which shows itself as a table and goes into pandas."""

    def __init__(self, rows: Iterable[Row], caption_key: str, formats: Mapping[str, str]) -> None:
        super().__init__(rows)
        self._caption_key, self._formats = caption_key, formats

    def to_records(self) -> list[Record]:
        """One dict per row, as pandas.DataFrame takes them."""
        return [row._asdict() for row in self]  # type: ignore[attr-defined]

    def _caption(self) -> str:
        return Words()(self._caption_key)
