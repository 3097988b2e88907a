"""Draw the manual's pictures into a folder, from the real console and the real objects."""

import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

from rich.console import Console
from rich.text import Text

from ludoteca import DominoGame, hog
from ludoteca.dominoes import Bot
from ludoteca.dominoes import pictures as domino_pictures
from ludoteca.hog.pictures import strategy_html

COLUMNS = 72
SEED = 7
# rich's own template would fetch a font from the web.
TERMINAL = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{ font: 20px "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""


def game_after(moves: int, players: int, seed: int) -> DominoGame:
    """Return a game with at least so many tiles on the table, in which seat 0 is to play."""
    game, bot = DominoGame(players, seed=seed), Bot("heaviest")
    while len(game.table) < moves or game.current_player != 0:
        game.play(bot(game.view()))
    return game


def console_picture() -> str:
    """Return an SVG picture of the console during one turn of a saved game."""
    game = game_after(6, players=3, seed=SEED)
    move = "{}-{}\n".format(*game.legal_moves()[0].tile)
    options = ["--lang=en", "--level=heaviest"]
    settings = {"COLUMNS": str(COLUMNS), "FORCE_COLOR": "1", "NO_COLOR": "", "PYTHONUTF8": "1"}
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "game.json")
        saved.write_text(game.to_json())
        shown = subprocess.run(
            [sys.executable, "-m", "ludoteca", "dominoes", *options, "--resume", saved],
            input=move,
            env=os.environ | settings | {"TERM": "xterm"},
            capture_output=True,
            encoding="utf-8",
            check=True,
        ).stdout
    screen = Console(width=COLUMNS, record=True, file=io.StringIO())
    screen.print(Text.from_ansi(shown[shown.index("You play") :].rstrip()))
    return screen.export_svg(title="ludoteca dominoes", code_format=TERMINAL, unique_id="t")


def svg_of(image: str) -> str:
    """Return the SVG text that is inside an <img> element."""
    _, data_url, _ = image.split("'")
    return unquote(data_url.removeprefix("data:image/svg+xml,")) + "\n"


if __name__ == "__main__":
    pictures = {
        "console": console_picture(),
        "dominoes": svg_of(domino_pictures.html(game_after(15, players=2, seed=SEED).view())),
        "strategy": svg_of(strategy_html(hog.optimal())),
    }
    for name, picture in pictures.items():
        Path(sys.argv[1], f"{name}.svg").write_text(picture, encoding="utf-8")
