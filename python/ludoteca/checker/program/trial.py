"""Many games of one program: first to learn how it numbers tiles, and then to find its faults."""

import time
import traceback
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.program.player import BadEntry, Ended, Misled, Player
from ludoteca.checker.program.questions import NUMBERINGS, Numbering
from ludoteca.checker.program.stage import COLOUR_LIBRARIES, Stage
from ludoteca.checker.work import Wanted
from ludoteca.errors import NotationError
from ludoteca.messages import Words

# A quarter of games are blocked, and most of those with two or three players empty the boneyard.
_GAMES = 150
_SECONDS = 5.0
_GAMES_TO_LEARN = 9
_MATCHES_TO_BE_SURE = 12
_BAD_ENTRIES = [
    *(BadEntry("players", text) for text in ("x", "9")),
    *(BadEntry("tile", text) for text in ("x", "99", None)),
]


class Game(NamedTuple):
    """It is "finished", "faulty", "undealt", or "unclear" if what went wrong may be our doing."""

    status: str
    player: Player
    fault: str | None = None
    detail: str | None = None


@dataclass
class Trial:
    """After `run`: the `games` played in the numbering that we settled on, and the rubric's
    `evidence`."""

    stage: Stage
    main: Path
    wanted: Wanted
    guard: Guard
    words: Words
    games: list[Game] = field(default_factory=list)
    evidence: dict[str, set[bool | None]] = field(default_factory=lambda: defaultdict(set))
    has_laid_a_tile: bool = False

    def run(self) -> None:
        """It stops at the first fault, once it knows whether the program works even a little."""
        started = time.process_time()
        if (numbering := self._learn()) is None:
            return
        for seed in range(len(self.games), _GAMES):
            is_faulty = any(game.status == "faulty" for game in self.games)
            if is_faulty and (
                self.has_laid_a_tile or self.games[-1].fault == "endless" or seed > 5
            ):
                break
            if time.process_time() - started > _SECONDS:
                break
            self.games.append(self._play(seed, numbering, is_known=True))
        for game in self.games:
            for item, seen in game.player.evidence.items():
                self.evidence[item] |= seen
            self.evidence["visual"].add(game.player.screen.is_visual())
        if any(game.player.matches for game in self.games):
            self._try_bad_entries(numbering)

    def _learn(self) -> Numbering | None:
        """Each numbering is tried until the tile laid is not the tile meant."""
        best: list[Game] = []
        for numbering in NUMBERINGS:
            self.games = []
            for seed in range(_GAMES_TO_LEARN):
                self.games.append(game := self._play(seed, numbering, is_known=False))
                if game.status in ("unclear", "undealt"):
                    break
                if game.status == "faulty" or _matches(self.games) >= _MATCHES_TO_BE_SURE:
                    return numbering
            else:
                return numbering
            if _matches(self.games) >= _MATCHES_TO_BE_SURE:
                return numbering
            best = max(best, self.games, key=lambda games: (bool(games), _matches(games)))
        self.games = best[-1:]
        return None

    def _try_bad_entries(self, numbering: Numbering) -> None:
        for entry in _BAD_ENTRIES:
            games = (
                self._play(seed, numbering, is_known=True, bad_entry=entry) for seed in range(3)
            )
            if game := next((it for it in games if it.player.has_typed_badly), None):
                self.evidence["checks_input"].add(game.fault is None)

    def _play(
        self, seed: int, numbering: Numbering, *, is_known: bool, bad_entry: BadEntry | None = None
    ) -> Game:
        player = Player(2 + seed % 3, seed, numbering, self.guard.step, bad_entry)
        label = f"{self.main} {seed} {numbering} {bad_entry}"
        end: BaseException
        try:
            self.guard.run(label, partial(self._perform, player))
            end = player.ending()
        except SystemExit:
            end = player.ending()
        except (Exception, Stopped) as error:
            end = error
        self.has_laid_a_tile |= bool(player.table and player.table.laid)
        fault, detail = self._fault(end)
        if player.has_typed_badly:
            return Game("finished", player, fault)
        is_fair = player.pending is None or player.pending.is_offered or is_known
        is_sure = player.is_sure and not (player.table and player.table.is_in_doubt)
        if isinstance(end, Misled) or (fault and not (is_sure and is_fair)):
            return Game("unclear", player)
        if fault and self._may_be_ours(end, player):
            return Game("unclear", player, detail=detail if fault != "wrong_ending" else None)
        return Game(
            "faulty" if fault else "finished" if player.table else "undealt", player, fault, detail
        )

    def _perform(self, player: Player) -> None:
        self.guard.step()
        self.stage.perform(self.main, self.wanted, player)

    def _fault(self, end: BaseException) -> tuple[str | None, str | None]:
        if isinstance(end, Misled):
            return None, None
        if isinstance(end, Ended) and end.key != "program_endless":
            return end.fault, self.words(end.key, **end.details) if end.key else None
        if isinstance(end, NotationError):
            return "syntax", end.message(self.words.lang)
        place = self._place(end)
        if isinstance(end, Stopped | MemoryError):
            return "endless", self.words("program_endless", **place)
        error = f"{type(end).__name__}: {end}"[:200]
        return "crash", self.words("program_crash", error=error, **place)

    def _place(self, error: BaseException) -> dict[str, Any]:
        """The student's files are compiled under their names within the submission."""
        places = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        own = [it for it in places if not Path(it[0]).is_absolute() and not it[0].startswith("<")]
        file, line = own[-1] if own else (self.main.name, 1)
        return {"file": file, "line": line}

    def _may_be_ours(self, end: BaseException, player: Player) -> bool:
        """Our stand-ins and our machine are not the student's, and some games we cannot see."""
        if isinstance(end, NotationError):
            return False
        if isinstance(end, Ended) and end.key == "program_ends_early":
            if not player.question:
                return True
            # It may have played on without the function that lays a tile.
            return not self.has_laid_a_tile and len(player.screen.last_lines(100)) > 30
        lacks_library = any(
            it.partition(".")[0] not in COLOUR_LIBRARIES for it in self.stage.missing
        )
        return lacks_library or isinstance(end, OSError | UnicodeError)


def _matches(games: list[Game]) -> int:
    return sum(game.player.matches for game in games)
