"""Drawing the scoreboard of live games, with a row for each bowler."""

from rich import box
from rich.cells import cell_len, chop_cells
from rich.table import Table
from rich.text import Text

from ludoteca.bowling.session import Session
from ludoteca.ui.markup import printable
from ludoteca.ui.terminal import Terminal
from ludoteca.values import Frame

# Widths are in columns of text.
_FULL_WIDTH = 72
_FRAME_WIDTH = 4
_TENTH_FRAME_WIDTH = 5
_MAX_SCORE_WIDTH = 4
_SERIES_WIDTH = 6
# What a narrow screen keeps for the names, the best possible score, the series and the borders.
_WIDTH_WITHOUT_FRAMES = 23
# With more bowlers, the lines between them would not fit a screen of 24 rows.
_MOST_BOWLERS_WITH_LINES = 6


def show_scoreboard(terminal: Terminal, session: Session) -> None:
    """Show each bowler's game, and their series so far."""
    games, current_bowler = session.current_games, session.current_bowler
    current_frame = None if current_bowler is None else games[current_bowler].current_frame
    numbers = _visible_frames(terminal.width, current_frame)
    widths = {str(number): _FRAME_WIDTH for number in numbers}
    if 10 in numbers:
        widths["10"] = _TENTH_FRAME_WIDTH
    widths[terminal.words("Max")] = _MAX_SCORE_WIDTH
    widths[terminal.words("Series")] = _SERIES_WIDTH
    borders = len(widths) + 2
    width_left = terminal.width - sum(widths.values()) - borders
    longest_name = max(cell_len(printable(name)) for name in games)
    name_width = max(2, min(width_left, longest_name + 1))

    has_lines = len(games) <= _MOST_BOWLERS_WITH_LINES
    table = Table(box=box.SQUARE, padding=0, border_style="dim", show_lines=has_lines)
    table.add_column(width=name_width, no_wrap=True, overflow="crop")
    for heading, width in widths.items():
        table.add_column(heading, width=width, justify="right", no_wrap=True, overflow="crop")
    for name, game in games.items():
        name_lines = chop_cells(printable(name), name_width)[:2]
        frames = {frame.number: frame for frame in game.frames}
        series = session.earlier_pins(name) + max(game.running_totals, default=0)
        table.add_row(
            Text("\n".join(name_lines), "bold reverse" if name == current_bowler else "bold"),
            *(_draw_frame(frames.get(number)) for number in numbers),
            f"\n{game.max_possible}",
            f"\n{series}",
        )
    terminal.show(table)


def colour_marks(text: Text) -> None:
    """Colour the strikes and spares in the text green, and the fouls red."""
    text.highlight_regex(r"[X/]", "bold green")
    text.highlight_regex(r"F", "bold red")


def _visible_frames(screen_width: int, current_frame: int | None) -> range:
    """Return the numbers of the frames to show. A narrow screen shows the latest ones."""
    if screen_width >= _FULL_WIDTH:
        return range(1, 11)
    frames_that_fit = (screen_width - _WIDTH_WITHOUT_FRAMES) // (_FRAME_WIDTH + 1)
    count = max(1, min(9, frames_that_fit))
    last = max(count, current_frame or 10)
    return range(last - count + 1, last + 1)


def _draw_frame(frame: Frame | None) -> Text:
    """Return a frame's marks above its running total, or nothing if it has not begun."""
    if frame is None:
        return Text()
    total = "" if frame.total is None else frame.total
    text = Text(f"{' '.join(frame.marks)}\n{total}")
    colour_marks(text)
    return text
