"""Reading a league's file on the page, and showing its report."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.bowling import Sheet, league_report, pictures, read_sheet
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.ui.exchange import File
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.widgets import (
    MOST_ROWS,
    box,
    button,
    card,
    file_field,
    form,
    joined,
    notice,
    table_card,
)
from ludoteca.words import Words

_LARGEST_FILE = 5_000_000

# The latest file's bytes, by its name. The browser's storage is too small for them, so they last
# only until a reload. They are read again for another language.
_kept: dict[str, bytes] = {}


def chooser(words: Words) -> Markup:
    """Return the field that takes a league's file."""
    files = file_field(words("page_bowling_choose_file"), largest=_LARGEST_FILE)
    return card(words("page_bowling_league"), form("league", files), id="chooser")


def keep(files: list[File]) -> str:
    """Keep the file that was chosen, and return its name."""
    if len(files) != 1:
        raise NotationError("page_bowling_one_file")
    data = files[0].read(_LARGEST_FILE)
    _kept.clear()
    _kept[files[0].name] = data
    return files[0].name


def show(name: str, words: Words) -> tuple[Markup, str]:
    """Return the report on the file that was kept, and a sentence that sums it up."""
    back = button(words("page_bowling_back"), "screen", {"name": None}, id="back")
    title = box("file-name", tag("h1", name, id="title", tabindex=-1), back)
    if name not in _kept:
        return joined(title, notice(words("page_bowling_file_is_gone"))), ""
    with TemporaryDirectory() as folder:
        path = Path(folder, "sheet")
        path.write_bytes(_kept[name])
        try:
            sheet = read_sheet(path)
            if league_report.is_empty(sheet):
                raise NotationError("sheet_is_empty")
        except LudotecaError as error:
            cause = error.message(words.lang).replace(str(path), name)
            text = words("page_bowling_unreadable", cause=cause)
            return joined(title, notice(text, is_error=True)), text
    if league_report.mostly_fails(sheet):
        summary, example = league_report.commonest_problem(sheet, words)
        parts = [card(words("page_bowling_problems"), notice(summary), _as_list([example], words))]
    else:
        summary = league_report.summary(sheet, words)
        parts = [notice(summary), *_figures(sheet, words)]
        if doubts := league_report.notes(sheet, words) + league_report.problems(sheet, words):
            parts.append(card(words("page_bowling_problems"), _as_list(doubts, words)))
    how = card(words("page_bowling_how_read"), _as_list(_how_it_was_read(sheet, words), words))
    return joined(title, *parts, how), summary


def _as_list(sentences: list[str], words: Words) -> Markup:
    """Return the sentences as a list, which says so if it leaves some out."""
    items = [tag("li", sentence) for sentence in sentences[:MOST_ROWS]]
    if len(sentences) > MOST_ROWS:
        items.append(tag("li", words("rows_omitted", count=len(sentences) - MOST_ROWS)))
    return tag("ul", *items)


def _figures(sheet: Sheet, words: Words) -> list[Markup]:
    tables = {
        ("standings", "caption_standings"): league_report.standings(sheet, None, words),
        ("teams", "caption_teams"): league_report.teams(sheet, None, words),
    }
    parts = [
        table_card(words(caption), table, words, id=name)
        for (name, caption), table in tables.items()
        if table.rows
    ]
    nights = [row for row in sheet.nights() if row.night is not None]
    if charts := pictures.trend_html(
        [(row.bowler, row.night, row.average) for row in nights], _inline_chart
    ):
        parts.append(box("card trend", Markup(charts), element="section"))
    return parts


def _inline_chart(width: float, height: float, description: str, *shapes: Markup) -> Markup:
    """Return a chart that takes the page's colours."""
    return tag("svg", *shapes, viewBox=f"0 0 {width} {height}", role="img", aria_label=description)


def _how_it_was_read(sheet: Sheet, words: Words) -> list[str]:
    columns = league_report.columns_used(sheet, words)
    return [
        *league_report.tabs_used(sheet, words),
        ", ".join(columns) if columns else words("page_bowling_no_columns"),
        *league_report.columns_unused(sheet, words, "..."),
        *league_report.handicap_used(sheet, None, words),
        *league_report.skipped(sheet, words, "..."),
    ]
