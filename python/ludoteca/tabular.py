"""What every tabular result shares."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias

Record: TypeAlias = dict[str, Any]


class Tabular(ABC):
    """A result that pandas takes through to_records(), and that shows itself as a table."""

    @abstractmethod
    def to_records(self) -> list[Record]:
        """One dict per row, as pandas.DataFrame takes them."""

    @abstractmethod
    def _caption(self) -> str:
        """One line that says what the table holds."""

    def __repr__(self) -> str:
        from ludoteca.display import tables

        return tables.text(self._caption(), self.to_records())

    def _repr_html_(self) -> str:
        from ludoteca.display import tables

        return tables.html(self._caption(), self.to_records())
