"""A lane's games as one grid, with a row for each bowler."""

from collections.abc import Mapping

from rich import box
from rich.cells import cell_len, chop_cells
from rich.table import Table
from rich.text import Text

from ludoteca._core import BowlingGame
from ludoteca.console.terminal import Terminal
from ludoteca.display.markup import printable

_FULL_WIDTH = 72
_FRAME, _TENTH, _BEST, _SERIES = 4, 5, 4, 6
# With more, the lines between them would not fit 24 rows.
_MOST_RULED = 6


def show_grid(
    terminal: Terminal, games: Mapping[str, BowlingGame], earlier: Mapping[str, int], up: str | None
) -> None:
    """`earlier` has the pins of the night's earlier games, and `up` is whose turn it is."""
    words, frames = terminal.words, range(1, 11)
    if terminal.width < _FULL_WIDTH:
        # A narrow screen follows the play.
        across = max(1, min(9, (terminal.width - 23) // (_FRAME + 1)))
        last = max(across, games[up].current_frame or 10) if up else 10
        frames = range(last - across + 1, last + 1)
    columns = {str(frame): _TENTH if frame == 10 else _FRAME for frame in frames}
    columns |= {words("Max"): _BEST, words("Series"): _SERIES}
    room = terminal.width - sum(columns.values()) - len(columns) - 2
    room = max(2, min(room, max(cell_len(printable(name)) for name in games) + 1))

    table = Table(
        box=box.SQUARE, padding=0, border_style="dim", show_lines=len(games) <= _MOST_RULED
    )
    table.add_column(width=room, no_wrap=True, overflow="crop")
    for heading, width in columns.items():
        table.add_column(heading, width=width, justify="right", no_wrap=True, overflow="crop")
    for name, game in games.items():
        label = "\n".join(chop_cells(printable(name), room)[:2])
        series = earlier[name] + max(game.running_totals, default=0)
        table.add_row(
            Text(label, "bold reverse" if name == up else "bold"),
            *(_frame(game, number) for number in frames),
            f"\n{game.max_possible}",
            f"\n{series}",
        )
    terminal.show(table)


def _frame(game: BowlingGame, number: int) -> Text:
    if number > len(game.frames):
        return Text()
    frame = game.frames[number - 1]
    drawn = Text(f"{' '.join(frame.marks)}\n{'' if frame.total is None else frame.total}")
    drawn.highlight_regex(r"[X/]", "bold green")
    drawn.highlight_regex(r"F", "bold red")
    return drawn
