"""The controls and boxes that the places of the page are made of. All text in them is escaped."""

import json
from collections.abc import Mapping

from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.tables import PlainTable
from ludoteca.words import Words

# A longer table would make the page slow.
MOST_ROWS = 300


def empty_tag(name: str, /, **attributes: object) -> Markup:
    """Return an element that has no end tag, such as an input."""
    return Markup(tag(name, **attributes).removesuffix(f"</{name}>"))


def box(kind: str, *children: object, element: str = "div", **attributes: object) -> Markup:
    """Return an element with the CSS classes in `kind`."""
    return tag(element, *children, **{"class": kind}, **attributes)


def joined(*parts: Markup) -> Markup:
    """Return the elements one after another."""
    return Markup("".join(parts))


def card(title: str, *children: object, **attributes: object) -> Markup:
    """Return a section with a heading."""
    return box("card", tag("h2", title), *children, element="section", **attributes)


def as_sentence(message: str, details: Mapping[str, object]) -> str:
    """Return an error's message as a sentence. A detail at its start, such as a name, is kept."""
    starts = [f"{detail}{after}" for detail in details.values() for after in " :,"]
    if not message.startswith(tuple(starts)):
        message = message[:1].upper() + message[1:]
    return message if message.endswith((".", "!", "?")) else f"{message}."


def notice(text: str, *, is_error: bool = False) -> Markup:
    """Return a sentence that stands out."""
    if is_error:
        return box("notice error", text, element="p", id="error", tabindex=-1)
    return box("notice", text, element="p")


def button(
    content: str,
    action: str,
    fields: Mapping[str, object] | None = None,
    *,
    kind: str = "",
    is_enabled: bool = True,
    **attributes: object,
) -> Markup:
    """Return a button that sends the action with these fields.

    Give it an `id`, so that it keeps the keyboard when the page is drawn again. With
    `aria_keyshortcuts`, that key presses it.
    """
    if not is_enabled:
        attributes["disabled"] = ""
    sent = json.dumps({"do": action, **(fields or {})})
    return box(kind, content, element="button", type="button", data_action=sent, **attributes)


def go_button(content: str, detail: str, *, kind: str = "", **attributes: object) -> Markup:
    """Return a button that opens the screen with this `detail` in its address. "" is the game."""
    return button(content, "go_to", {"detail": detail}, kind=kind, is_enabled=True, **attributes)


def form(action: str, *children: object) -> Markup:
    """Return a form that sends the action with its fields, and with any files as soon as chosen.

    A field with `data_live` sends the form at each change. One with `data_keep` survives a reload.
    """
    return tag("form", *children, data_action=json.dumps({"do": action}))


def submit(label: str, **attributes: object) -> Markup:
    """Return the button that sends a form."""
    return tag("div", box("primary", label, element="button", type="submit", **attributes))


def field(label: str, control: Markup) -> Markup:
    """Return a control under its label."""
    return box("field", label, control, element="label")


def choices(question: str, name: str, options: Mapping[str, str], chosen: str) -> Markup:
    """Return a radio button for each option's value, with its label."""
    labels = []
    for value, label in options.items():
        state = {"checked": ""} if value == chosen else {}
        radio = empty_tag(
            "input", type="radio", name=name, value=value, id=f"{name}-{value}", **state
        )
        labels.append(box("choice", radio, tag("span", label), element="label"))
    return tag("fieldset", tag("legend", question), *labels)


def file_field(label: str, *, largest: int, several: bool = False, id: str = "files") -> Markup:
    """Return a field for files of up to `largest` bytes.

    Files that are dropped on it go there. Those dropped anywhere else go to the screen's first.
    """
    attributes: dict[str, object] = {"class": "unseen", "data_largest": largest}
    if several:
        attributes["multiple"] = ""
    return box(
        "files", label, empty_tag("input", type="file", id=id, **attributes), element="label"
    )


def table_card(title: str, table: PlainTable, words: Words, **attributes: object) -> Markup:
    """Return the table under its title. If it is too wide, it scrolls by itself."""

    def row(element: str, cells: list[str]) -> Markup:
        kinds = ["text" if place < table.text_columns else "" for place in range(len(cells))]
        pairs = zip(kinds, cells, strict=True)
        return tag("tr", *(box(kind, cell, element=element) for kind, cell in pairs))

    rows = [row("th", [words(heading) for heading in table.headings])]
    rows += [row("td", cells) for cells in table.rows[:MOST_ROWS]]
    parts = [box("figures", tag("table", *rows), tabindex=0, role="group", aria_label=title)]
    if len(table.rows) > MOST_ROWS:
        parts.append(tag("p", words("rows_omitted", count=len(table.rows) - MOST_ROWS)))
    return card(title, *parts, **attributes)
