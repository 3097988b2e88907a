"""What every tabular result shares."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, TypeAlias

Record: TypeAlias = dict[str, Any]


class Tabular(ABC):
    """A result that pandas takes through to_records(), and that shows itself as a table."""

    _formats: ClassVar[dict[str, str]] = {}
    """A format spec for each column that needs one, such as ".2%" for a share."""

    @abstractmethod
    def to_records(self) -> list[Record]:
        """One dict per row, as pandas.DataFrame takes them."""

    @abstractmethod
    def _caption(self) -> str:
        """One line that says what the table holds."""

    def __repr__(self) -> str:
        from ludoteca.display import tables

        return tables.text(self._caption(), self.to_records(), self._formats)

    def _repr_html_(self) -> str:
        from ludoteca.display import tables

        return tables.html(self._caption(), self.to_records(), self._formats)
