"""Building HTML, terminal text and CSV cells, so that a user's text is never run as code."""

import unicodedata
from html import escape

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_FORMULA_STARTS = ("=", "+", "-", "@")
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BORDER = 8
# Only these mean something in a data URL between single quotes. Base64 would add a third.
_URL_ESCAPES = {ord(letter): f"%{ord(letter):X}" for letter in "%#&'"}


class Markup(str):
    """HTML that is already escaped."""

    __slots__ = ()


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """Return an HTML element. Children that are not Markup are escaped.

    An underscore in an attribute's name becomes a hyphen: `aria_label` is `aria-label`.
    """
    start = name
    for key, value in attributes.items():
        start += f' {key.replace("_", "-")}="{_escaped(value)}"'
    content = "".join(child if isinstance(child, Markup) else _escaped(child) for child in children)
    return Markup(f"<{start}>{content}</{name}>")


def _escaped(value: object) -> str:
    return escape(printable(str(value)))


def svg(width: float, height: float, description: str, *shapes: Markup) -> Markup:
    """Return a picture that shrinks with its page, with `description` as its text alternative.

    JupyterLab strips <svg> from a notebook that it does not trust, but keeps <img>. An image
    cannot see the page's colours, so it has its own white background.
    """
    width, height = width + 2 * _BORDER, height + 2 * _BORDER
    drawing = tag(
        "svg",
        *shapes,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-_BORDER} {-_BORDER} {width:g} {height:g}",
        width=f"{width:g}",
        height=f"{height:g}",
        fill="currentColor",
        font_family="system-ui, sans-serif",
        font_size=14,
        style="background:#fff;color:#222",
    )
    return Markup(
        f"<img src='data:image/svg+xml,{drawing.translate(_URL_ESCAPES)}'"
        f' alt="{_escaped(description)}"'
        ' style="max-width:100%;height:auto;border-radius:6px">'
    )


def label(x: float, y: float, text: object, **attributes: object) -> Markup:
    """Return an SVG text element at this point."""
    return tag("text", text, x=f"{x:g}", y=f"{y:g}", **attributes)


def printable(text: str) -> str:
    """Return the text on one line, with each control character written as an escape."""
    if text.isprintable():
        return text
    return "".join(_printable_character(character) for character in text)


def _printable_character(character: str) -> str:
    if unicodedata.category(character) in _UNPRINTABLE or character in _DIRECTION_OVERRIDES:
        return character.encode("unicode_escape").decode("ascii")
    return character


def spreadsheet_text(cell: str | None) -> str:
    """Return the text of a CSV cell, with a quote in front if it starts like a formula."""
    text = printable(cell or "")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
