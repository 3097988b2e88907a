"""The homework checker at the console."""

from ludoteca.console.check.command import register

__all__ = ["register"]
