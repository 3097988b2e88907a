"""Building HTML, terminal text and CSV cells in which users' text stays text."""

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
    """An element. Children that are not Markup are escaped, and `aria_label` is `aria-label`."""
    pairs = (
        f' {key.replace("_", "-")}="{escape(printable(str(value)))}"'
        for key, value in attributes.items()
    )
    inner = (it if isinstance(it, Markup) else escape(printable(str(it))) for it in children)
    return Markup(f"<{name}{''.join(pairs)}>{''.join(inner)}</{name}>")


def svg(width: float, height: float, description: str, *shapes: Markup) -> Markup:
    """A picture that shrinks with its page, with `description` as its text alternative.

    JupyterLab strips <svg> from a notebook that it does not trust, but keeps <img>. An image
    cannot see the page's colours, so it brings its own paper.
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
        f' alt="{escape(printable(description))}"'
        ' style="max-width:100%;height:auto;border-radius:6px">'
    )


def label(x: float, y: float, words: object, **attributes: object) -> Markup:
    """SVG text."""
    return tag("text", words, x=f"{x:g}", y=f"{y:g}", **attributes)


def printable(text: str) -> str:
    """The text on one line, with anything that would steer a terminal written as an escape."""
    if text.isprintable():
        return text
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in _UNPRINTABLE or letter in _DIRECTION_OVERRIDES
        else letter
        for letter in text
    )


def spreadsheet_text(cell: str | None) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = printable(cell or "")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
