"""What a sheet's header says about its columns."""

import re
import unicodedata
from dataclasses import dataclass, field

from ludoteca.errors import NotationError

# Where a header has several of one kind, the earliest here is taken.
_BOWLER = ("bowler", "name", "player", "nome", "jogador", "jogadora")
_RECORDED = ("score", "total", "pontos", "pontuacao")
_LINE = ("line", "frames", "jogadas", "game", "jogo")

_FRAME = r"(?:f|frame|quadro|rodada)?[ _.#-]*0?(10|[1-9])(?:[.,]0|st|nd|rd|th|o)?"
_BALL = r"[ _.,-]*(?:t|b|r|ball|throw|roll|bola|jogada|arremesso)[ _.#-]*([123])"
_EVERY_FRAME: list[tuple[int, ...]] = [(frame,) for frame in range(1, 11)]
_EVERY_BALL: list[tuple[int, ...]] = [(frame, ball) for frame in range(1, 11) for ball in (1, 2)]


@dataclass
class Columns:
    """Indices into a row. Only one of `balls`, `frames` and `lines` is filled."""

    titles: list[str]
    bowler: int | None
    recorded: int | None
    balls: list[tuple[int, int]] = field(default_factory=list)
    """Each box in order, as its frame's number and its index."""
    frames: list[int] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    """The columns that may hold the score line, likeliest first."""
    problem: NotationError | None = None

    def strength(self) -> tuple[bool, ...]:
        """Ranks headers, so that a title such as "Game" loses to the true header below it."""
        named = self.bowler is not None, self.recorded is not None
        return bool(self.balls), bool(self.frames), bool(self.lines), *named

    def used(self) -> list[int]:
        """The columns that go into a Row's own fields."""
        named = [index for index in (self.bowler, self.recorded) if index is not None]
        return named + [index for _, index in self.balls] + self.frames + self.lines[:1]


def read_header(cells: list[str]) -> Columns | None:
    """The columns that this row names, or None if it is no header."""
    names = [_plain(cell) for cell in cells]

    def find(titles: tuple[str, ...]) -> list[int]:
        return [names.index(title) for title in titles if title in names]

    def numbered(pattern: str) -> list[tuple[tuple[int, ...], int]]:
        matches = enumerate(re.fullmatch(pattern, name) for name in names)
        return sorted((tuple(map(int, found.groups())), at) for at, found in matches if found)

    bowler, recorded = (next(iter(find(titles)), None) for titles in (_BOWLER, _RECORDED))
    columns = Columns(cells, bowler, recorded)
    is_labelled = bowler is not None or recorded is not None
    balls, frames = numbered(_FRAME + _BALL), numbered(_FRAME)
    if len(balls) > len(_EVERY_BALL) // 2:
        columns.balls = [(key[0], index) for key, index in balls]
        columns.problem = _gap_in(balls, _EVERY_BALL, cells)
    # A bare row of numbers is a game of pin counts, unless it is exactly 1 to 10.
    elif len(frames) > len(_EVERY_FRAME) // 2 and (
        is_labelled or [key for key, _ in frames] == _EVERY_FRAME
    ):
        columns.frames = [index for _, index in frames]
        columns.problem = _gap_in(frames, _EVERY_FRAME, cells)
    elif lines := find(_LINE):
        columns.lines = lines
    else:
        return None
    for index in columns.used():
        if names.count(names[index]) > 1:
            columns.problem = NotationError("repeated_column", column=cells[index])
    return columns


def _gap_in(
    found: list[tuple[tuple[int, ...], int]], needed: list[tuple[int, ...]], titles: list[str]
) -> NotationError | None:
    last_index = dict(found)
    for key, index in found:
        if last_index[key] != index:
            return NotationError("repeated_column", column=titles[index])
    missing = [key for key in needed if key not in last_index]
    return NotationError("missing_column", frame=missing[0][0]) if missing else None


def _plain(title: str) -> str:
    """In lower case, with no accents and single spaces."""
    letters = unicodedata.normalize("NFKD", title[:100].casefold())
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join(bare.split()).strip("'\": ")
