"""Reading a league's file on the page, and showing its report."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.bowling import Sheet, league_report, pictures, read_sheet
from ludoteca.bowling.sheets.refusals import ReadRequest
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
# only until a reload. They are read again for another language, or with other columns.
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


def show(name: str, columns: dict[str, str], words: Words) -> tuple[Markup, str]:
    """Return the report on the file that was kept, and a sentence that sums it up."""
    back = button(words("page_bowling_back"), "screen", {"name": None}, id="back")
    title = box("file-name", tag("h1", name, id="title", tabindex=-1), back)
    if name not in _kept:
        return joined(title, notice(words("page_bowling_file_is_gone"))), ""
    with TemporaryDirectory() as folder:
        path = Path(folder, "sheet")
        path.write_bytes(_kept[name])
        wording = _Wording(str(path), name, words)
        try:
            sheet = read_sheet(path, columns=columns)
            if not sheet:
                raise NotationError("sheet_is_empty")
        except LudotecaError as error:
            cause = error.message(words.lang)
            text, offer = wording.for_page(words("page_bowling_unreadable", cause=cause))
            return joined(title, notice(text, is_error=True), offer), text
    if league_report.mostly_fails(sheet):
        summary, example = league_report.commonest_problem(sheet, words)
        parts = [card(words("page_bowling_problems"), notice(summary), wording.as_list([example]))]
    else:
        summary = league_report.summary(sheet, words)
        parts = [notice(summary), *_figures(sheet, words)]
        if doubts := league_report.notes(sheet, words) + league_report.problems(sheet, words):
            parts.append(card(words("page_bowling_problems"), wording.as_list(doubts)))
    how = card(words("page_bowling_how_read"), wording.as_list(_how_it_was_read(sheet, words)))
    return joined(title, *parts, how), summary


class _Wording:
    """Turns the reader's sentences, which name a temporary file and commands, into the page's."""

    def __init__(self, path: str, name: str, words: Words) -> None:
        self._path, self._name, self._words = path, name, words
        self._command = ReadRequest(path, {}).command({})

    def for_page(self, sentence: str) -> tuple[str, Markup]:
        """Return the sentence, and a button in place of any command that it ends with."""
        text, command, options = sentence.partition(self._command)
        text = text.replace(self._path, self._name)
        if not command:
            return text, Markup()
        # The options are such as: --column bowler=Who --column score=Pins
        pairs = shlex.split(options)[1::2]
        columns = dict(pair.split("=", 1) for pair in pairs)
        label = self._words("page_bowling_use_columns")
        offer = button(label, "columns", {"columns": columns}, kind="primary")
        return text + ", ".join(pairs), tag("p", offer)

    def as_list(self, sentences: list[str]) -> Markup:
        """Return the sentences as a list, which says so if it leaves some out."""
        items = [tag("li", *self.for_page(sentence)) for sentence in sentences[:MOST_ROWS]]
        if len(sentences) > MOST_ROWS:
            items.append(tag("li", self._words("rows_omitted", count=len(sentences) - MOST_ROWS)))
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
