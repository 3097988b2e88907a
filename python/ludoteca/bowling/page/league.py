"""Reading a file on the page: a league's report, and the way to go on from a downloaded night."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.bowling import Sheet, league_report, pictures, read_sheet
from ludoteca.bowling.night_file import latest_night
from ludoteca.bowling.page import night
from ludoteca.bowling.page.parts import SCORING_NAME_KEYS, heading
from ludoteca.bowling.session import SUMMARY_HEADINGS, Session, resume
from ludoteca.errors import LudotecaError, NotationError
from ludoteca.ui.exchange import File, Reply, Request
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.tables import PlainTable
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
# These messages name an option of the command. The page has none, so it has words of its own.
_WITHOUT_OPTIONS = {
    "column_holds_no_games": "page_column_holds_no_games",
    "column_may_be_sums": "page_column_may_be_sums",
    "games_are_hidden": "page_games_are_hidden",
    "not_a_sheet": "page_not_a_sheet",
    "note_names_not_found": "page_note_names_not_found",
    "other_column_of_games": "page_other_column_of_games",
    "tab_repeated": "page_tab_repeated",
    "two_score_columns": "page_two_score_columns",
}

# The latest file's bytes, by its name. The browser's storage is too small for them, so they last
# only until a reload. They are read again for another language.
_kept: dict[str, bytes] = {}


def chooser(words: Words) -> Markup:
    """Return the field that takes a league's file."""
    files = file_field(words("page_bowling_choose_file"), largest=_LARGEST_FILE)
    return card(words("page_bowling_league"), form("league", files), id="chooser")


def keep(files: list[File]) -> None:
    """Keep the file that was chosen."""
    if len(files) != 1:
        raise NotationError("page_bowling_one_file")
    data = files[0].read(_LARGEST_FILE)
    _kept.clear()
    _kept[files[0].name] = data


def kept_night() -> Session | None:
    """Return the night in the file that was kept, or None if that is not a night's file."""
    found = latest_night(next(iter(_kept.values()), b""))
    return resume(*found) if found else None


def answer(request: Request, session: Session | None) -> Reply:
    """Show the report on the file that was kept. `session` is the night that the page has now."""
    words = request.words
    if not _kept:
        gone = notice(words("page_bowling_file_is_gone"))
        html = joined(heading(words("page_bowling_league"), words), gone)
        return Reply(state=request.state, html=html)
    [(name, data)] = _kept.items()
    try:
        found = kept_night()
        offer = _offer_to_go_on(found, session, words) if found else joined()
    except LudotecaError as error:
        text = words("page_bowling_cannot_go_on", cause=error.message(words.lang))
        found, offer = None, box("notice warning", text, element="p")
    report, summary = _report(name, data, found.scoring if found else None, words)
    html = joined(heading(name, words), offer, report)
    return Reply(state=request.state, html=html, announcement=summary, first_control="back")


def _offer_to_go_on(found: Session, present: Session | None, words: Words) -> Markup:
    """Return the scores of the night that was found, and the button that makes it the page's."""
    warning = night.erasing_warning(present, words)
    label = words("page_bowling_erase_and_go_on" if warning else "page_bowling_go_on")
    title = words("page_bowling_night_of", date=found.date)
    scores = PlainTable(SUMMARY_HEADINGS, found.summary(words), text_columns=2)
    return box(
        "card offer",
        table_card(title, scores, words),
        box("quiet", words(SCORING_NAME_KEYS[found.scoring])),
        warning,
        button(label, "go_on", kind="primary", id="go-on"),
    )


def _report(name: str, data: bytes, scoring: str | None, words: Words) -> tuple[Markup, str]:
    """Return the report on a file, and a sentence that sums it up."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "sheet")
        path.write_bytes(data)
        try:
            sheet = read_sheet(path, scoring=scoring)
            if league_report.is_empty(sheet):
                raise NotationError("sheet_is_empty")
        except LudotecaError as error:
            text = _refusal(error, words).replace(str(path), name)
            return notice(text, is_error=True), text
    _leave_out_options(sheet)
    if league_report.mostly_fails(sheet):
        summary, example = league_report.commonest_problem(sheet, words)
        doubts, figures = [example], []
    else:
        summary, figures = league_report.summary(sheet, words), _figures(sheet, words)
        doubts = league_report.notes(sheet, words) + league_report.problems(sheet, words)
    top = _problems(summary, doubts, words) if doubts else notice(summary)
    how = card(words("page_bowling_how_read"), _as_list(_how_it_was_read(sheet, words), words))
    return joined(top, *figures, how), summary


def _refusal(error: LudotecaError, words: Words) -> str:
    """Return the sentence that says why a file was refused."""
    details = dict(error.details)
    tab = details.pop("in_tab", None)
    reason = _WITHOUT_OPTIONS.get(error.reason, error.reason)
    cause = NotationError(reason, **details).message(words.lang)
    if tab is not None:
        cause = words("page_in_tab", tab=tab, cause=cause)
    return words("page_bowling_unreadable", cause=cause)


def _leave_out_options(sheet: Sheet) -> None:
    """Give the page's own words to each problem and note that would name an option."""
    for row in sheet:
        if row.problem is not None and row.problem.reason in _WITHOUT_OPTIONS:
            row.problem = NotationError(_WITHOUT_OPTIONS[row.problem.reason], **row.problem.details)
    sheet.notes = [
        note._replace(reason=_WITHOUT_OPTIONS.get(note.reason, note.reason)) for note in sheet.notes
    ]


def _problems(summary: str, doubts: list[str], words: Words) -> Markup:
    title = words("page_bowling_problems")
    # A long list scrolls by itself, so that the standings under it are still found.
    items = box("doubts", _as_list(doubts, words), tabindex=0, role="group", aria_label=title)
    content = tag("h2", title), tag("p", summary), items
    return box("notice warning", *content, element="section", id="problems")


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
    size = {"viewBox": f"0 0 {width} {height}", "width": width, "preserveAspectRatio": "xMinYMin"}
    return tag("svg", *shapes, **size, role="img", aria_label=description)


def _how_it_was_read(sheet: Sheet, words: Words) -> list[str]:
    columns = list(sheet.columns.values())
    return [
        *league_report.tabs_used(sheet, words),
        words("columns_used", names=columns) if columns else words("page_bowling_no_columns"),
        *league_report.columns_unused(sheet, words, "..."),
        *league_report.handicap_used(sheet, None, words),
        *league_report.skipped(sheet, words, "..."),
    ]
