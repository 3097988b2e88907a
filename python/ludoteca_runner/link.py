"""The runner's way back to the judge, while it is carrying out one of the judge's requests."""

from typing import Any, Protocol


class Judge(Protocol):
    """Hears `facts` about a `subject`. The facts may hold only what JSON can."""

    def tell(self, subject: str, facts: Any) -> None:
        """Send the facts, and go on."""

    def ask(self, subject: str, facts: Any) -> Any:
        """Send the facts, and wait for the judge's reply."""
