"""The `ludoteca` command, to which each folder adds its own."""

from ludoteca import __version__
from ludoteca.console import bowling, check, dominoes, hog, menu
from ludoteca.console.arguments import Command
from ludoteca.messages import Words


def build(words: Words) -> Command:
    """The `ludoteca` command."""
    root = Command.root("ludoteca", words, menu.run)
    root.add("--version", action="version", version=f"ludoteca {__version__}")
    for register in (dominoes.register, bowling.register, hog.register, check.register):
        register(root)
    return root
