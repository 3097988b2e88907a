"""Turning the key of a message, and its details, into a sentence in English or Portuguese.

A template is a format string, with a few more specs:

    {count:pin|pins}  the singular or the plural
    {tile:tile}       [2|5]
    {move:move}       [2|5] left
    {exact:yes_no}    yes or no
    {end:word}        the catalogue's entry for the value
    {names:list}      the items, with commas
    {names:all}       the items, with "and" before the last
    {cause:error}     an error inside another

A number with a spec, such as {games:,} or {rate:.1%}, takes the language's separators.
A percentage is never rounded to 0 or to 100: it is shown as <0.1% or >99.9%.
"""

import re
import sys
from functools import cache
from importlib import import_module
from string import Formatter
from typing import Any

from ludoteca.games import GAMES

LANGUAGES = ("en", "pt")
# Each of these packages has a module `messages`, which holds the dicts EN and PT.
PACKAGES = ["ludoteca", "ludoteca.ui", "ludoteca.checker"]
PACKAGES += [f"ludoteca.{game.name}" for game in GAMES]
END_KEYS = {
    "left": "solution_left",
    "right": "solution_right",
    "up": "solution_up",
    "down": "solution_down",
}

# The bindings turn any integer beyond 64 bits into one of these.
_SATURATED = {2**63 - 1: ">= 2**63 - 1", -(2**63): "<= -2**63"}

# A certain chance may be worked out as 0.9999999999999997. Only so many decimals can be trusted.
_TRUSTED_DECIMALS = 14


def language_of(name: str) -> str:
    """Return the language in a locale's name: "pt" for "pt_BR.UTF-8"."""
    return re.split(r"[-_.@:]", name.lower(), maxsplit=1)[0]


def messages_of(package: str, lang: str) -> dict[str, str]:
    """Return the templates that one of the PACKAGES has in this language, by their keys."""
    messages = import_module(f"{package}.messages")
    templates: dict[str, str] = messages.PT if lang == "pt" else messages.EN
    return templates


@cache
def _find_template(key: str, lang: str) -> str | None:
    # Importing a package takes time, and one that is in use is the likeliest to have the key.
    in_use_first = sorted(PACKAGES, key=lambda package: package not in sys.modules)
    for package in in_use_first:
        templates = messages_of(package, lang)
        if key in templates:
            return templates[key]
    return None


class Words(Formatter):
    """The messages of one language. Call it with a key and its details to get a sentence.

    An unknown key raises KeyError. With no `lang`, it uses the language that set_language() chose.
    """

    chosen = "en"

    def __init__(self, lang: str | None = None) -> None:
        lang = self.chosen if lang is None else lang
        if not isinstance(lang, str):
            raise TypeError(f"expected a string as lang, not {type(lang).__name__}")
        self.lang = language_of(lang)
        if self.lang not in LANGUAGES:
            from ludoteca.errors import OptionError

            raise OptionError("unknown_option", option="lang", value=lang, choices=LANGUAGES)

    def __call__(self, key: str, /, **details: Any) -> str:
        template = _find_template(key, self.lang)
        if template is None:
            raise KeyError(key)
        return self.vformat(template, (), details)

    def knows(self, key: str) -> bool:
        """Return whether there is a message with this key."""
        return _find_template(key, self.lang) is not None

    def format_field(self, value: Any, format_spec: str) -> str:
        """Return one value as text, by one of this module's specs or one of Python's."""
        match format_spec:
            case "tile":
                left, right = (self.format_field(half, "") for half in value)
                return f"[{left}|{right}]"
            case "move":
                tile, end = value
                return f"{self.format_field(tile, 'tile')} {self(END_KEYS[end])}"
            case "yes_no":
                return self("cell_yes" if value else "cell_no")
            case "word":
                return self(value)
            case "list":
                return ", ".join(value)
            case "all":
                *others, last = value
                return f"{', '.join(others)} {self('and')} {last}" if others else last
            case "error":
                return self(value["reason"], **value)
            case _ if "|" in format_spec:
                singular, plural = format_spec.split("|")
                return singular if value == 1 else plural
            case "":
                return _SATURATED.get(value, str(value)) if type(value) is int else str(value)
            case _:
                write = _percentage if format_spec.endswith("%") else format
                return write(value, format_spec).translate(str.maketrans(",.", self("separators")))


def _percentage(share: float, spec: str) -> str:
    """Return the share by a spec such as ".2%", without making it look certain or impossible."""
    share = round(share, _TRUSTED_DECIMALS)
    decimals = int(spec.strip(".%"))
    least_shown = 1 / 10 ** (decimals + 2)
    if 0 < share < least_shown:
        return f"<{least_shown:{spec}}"
    if 1 - least_shown < share < 1:
        return f">{1 - least_shown:{spec}}"
    # The z leaves out the sign of -0.
    return f"{share:z{spec}}"


def set_language(lang: str) -> None:
    """Choose "en" or "pt" as the default language of pictures, tables, explain() and reports.

    dominoes.play() uses it too. The default starts as English. The keys of records, and str(error),
    always stay in English.
    """
    Words.chosen = Words(lang).lang
