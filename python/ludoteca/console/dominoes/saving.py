"""The console's saved games: the engine's own record, and who plays the other seats."""

import json
import os
import tempfile
from pathlib import Path

from ludoteca._core import BOTS, LARGEST_SAVE
from ludoteca.console.terminal import EntryError
from ludoteca.dominoes import DominoGame, Match
from ludoteca.errors import NotationError
from ludoteca.files import read_text


def load(path: Path) -> tuple[DominoGame | Match, list[str] | None]:
    """The game or match, and its opponents if the file names them."""
    text = read_text(path, limit=LARGEST_SAVE)
    game = DominoGame.from_json(text)
    # No number is used here, and int() would refuse a very long one.
    record = json.loads(text, parse_int=float)
    opponents = record.get("opponents")
    is_listed = isinstance(opponents, list) and len(opponents) == game.players - 1
    if opponents is not None and not (is_listed and all(name in BOTS for name in opponents)):
        raise NotationError("unknown_opponents", choices=BOTS)
    return Match.from_json(text) if record.get("match") else game, opponents


def refuse_to_overwrite(path: Path) -> None:
    """Only an earlier save may be replaced, so that a slip of the name destroys nothing."""
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            load(path)
        except NotationError:
            raise EntryError("would_overwrite", path=str(path)) from None


def save(path: Path, playing: DominoGame | Match, opponents: list[str]) -> None:
    """Write beside the file and then rename, so that a crash leaves the last whole save."""
    record = json.loads(playing.to_json()) | {"opponents": opponents}
    try:
        target = path.resolve()
        with tempfile.TemporaryDirectory(prefix=".ludoteca-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("w", encoding="utf-8") as file:
                print(json.dumps(record, separators=(",", ":")), file=file, flush=True)
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
