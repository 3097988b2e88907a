"""Many games of one program: first to learn how it numbers tiles, and then to find its faults."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from ludoteca.checker.program_report import Fault
from ludoteca.checker.showing import describe_error
from ludoteca.dominoes.program.player import (
    WAYS_TO_GO_ON,
    BadEntry,
    Ended,
    Misunderstood,
    Player,
    TookBadEntry,
)
from ludoteca.dominoes.program.questions import NUMBERINGS, Numbering, read_question
from ludoteca.dominoes.program.rules import broken_turn
from ludoteca.dominoes.program.watching import Ending, WatchedProgram
from ludoteca.words import Words

# A quarter of games are blocked, and most of those with two or three players empty the boneyard.
_MOST_GAMES = 150
# A program works if this share of its games finish, and none has a fault.
_SHARE_TO_FINISH = 0.8
_GAMES_TO_LEARN = 9
_CHOICES_TO_BE_SURE = 12
# These show what a faulty program prints, and whether it ever gets past its first tile.
_GAMES_OF_A_FAULTY_PROGRAM = 6
_GAMES_FOR_A_BAD_ENTRY = 3
_MOST_WORDS_TO_TRY = 20
# A program that printed more than this played some game, even if we saw no tile laid.
_LINES_OF_A_GAME = 30
_BAD_ENTRIES = [
    *(BadEntry("players", text) for text in ("x", "9")),
    *(BadEntry("tile", text) for text in ("x", "99", None)),
]


class PlayedGame(NamedTuple):
    """How one game went. It is "unclear" if what went wrong may have been our own doing."""

    status: Literal["finished", "faulty", "undealt", "unclear"]
    player: Player
    fault: Fault | None = None
    detail: str | None = None


@dataclass
class Trial:
    """Call `run`, and then read `games` and the fields that follow it."""

    program: WatchedProgram
    words: Words

    games: list[PlayedGame] = field(default_factory=list)
    """The games that were played with the numbering that we settled on."""
    longest_line: int = 0
    """The most tiles that any game had on its table."""
    checks_input: bool | None = None
    plays_again: bool | None = None

    @property
    def finished(self) -> list[Player]:
        """The player of each game that ran to its end with no fault."""
        return [game.player for game in self.games if game.status == "finished"]

    @property
    def has_played(self) -> bool:
        """Whether enough of the games finished."""
        return len(self.finished) >= _SHARE_TO_FINISH * len(self.games)

    def run(self) -> None:
        """Play until a fault shows, or until we have seen enough."""
        numbering = self._learn_numbering()
        if numbering is not None:
            while not self._has_seen_enough():
                self.games.append(self._play(len(self.games), numbering, is_learnt=True))
            if _choices_understood(self.games):
                self._try_bad_entries(numbering)
            self._try_second_game(numbering)

    def _has_seen_enough(self) -> bool:
        if not any(game.status == "faulty" for game in self.games):
            return len(self.games) >= _MOST_GAMES
        # An endless game is slow, so stop as soon as we know that the concept is C.
        is_settled = self.games[-1].fault == "endless" and self.longest_line > 1
        return is_settled or len(self.games) >= _GAMES_OF_A_FAULTY_PROGRAM

    def _learn_numbering(self) -> Numbering | None:
        """Return the first numbering under which the program lays the tiles that we mean."""
        best: list[PlayedGame] = []
        for numbering in NUMBERINGS:
            if self._fits(numbering):
                return numbering
            if not best or _choices_understood(self.games) > _choices_understood(best):
                best = self.games
        self.games = best[-1:]
        return None

    def _fits(self, numbering: Numbering) -> bool:
        self.games = []
        for seed in range(_GAMES_TO_LEARN):
            game = self._play(seed, numbering, is_learnt=False)
            self.games.append(game)
            if game.status == "faulty" or _choices_understood(self.games) >= _CHOICES_TO_BE_SURE:
                return True
            if game.status in ("unclear", "undealt"):
                return False
        return True

    def _try_bad_entries(self, numbering: Numbering) -> None:
        refusals = []
        for entry in _BAD_ENTRIES:
            for seed in range(_GAMES_FOR_A_BAD_ENTRY):
                player, end = self._run_program(seed, numbering, bad_entry=entry)
                if player.talk.has_typed_badly:
                    is_taken = isinstance(end.stop, TookBadEntry)
                    refusals.append(not is_taken and self._fault(end)[0] is None)
                    break
        self.checks_input = all(refusals) if refusals else None

    def _try_second_game(self, numbering: Numbering) -> None:
        """Play a finished game again, with each answer that may start another, until one does."""
        if not self.finished:
            return
        first = min(self.finished, key=lambda player: len(player.after_game.questions))
        asked = first.after_game.questions
        last = asked[-1] if asked else ""
        offered = read_question(last, is_playing=False).answer
        own_words = re.findall(r"\w+", last)[-_MOST_WORDS_TO_TRY:]
        answers = [offered or "", *WAYS_TO_GO_ON, *own_words] if last else [""]
        is_sure = offered is not None or not last
        for answer in dict.fromkeys(answers):
            game = self._play(first.seed, numbering, is_learnt=True, again=answer)
            if game.player.first_table and game.status == "faulty":
                detail = self.words("program_second_game", detail=game.detail)
                self.games.append(game._replace(detail=detail))
                self.plays_again = False
                return
            if game.player.first_table and game.status == "finished":
                self.plays_again = True
                return
            has_new_question = not set(game.player.after_game.questions) <= set(asked)
            is_sure = is_sure and game.status != "unclear" and not has_new_question
        self.plays_again = False if is_sure else None

    def _run_program(
        self,
        seed: int,
        numbering: Numbering,
        *,
        bad_entry: BadEntry | None = None,
        again: str | None = None,
    ) -> tuple[Player, Ending]:
        """Play one game, and return its player and what ended it."""
        player = Player(2 + seed % 3, seed, numbering, bad_entry, again)
        end = self.program.play(player)
        if not (end.stop or end.error or end.syntax_error):
            end = end._replace(stop=player.ending())
        if player.table and player.table.moves:
            self.longest_line = max(self.longest_line, len(player.table.line))
        return player, end

    def _play(
        self, seed: int, numbering: Numbering, *, is_learnt: bool, again: str | None = None
    ) -> PlayedGame:
        player, end = self._run_program(seed, numbering, again=again)
        if end.prints_elsewhere:
            return PlayedGame("unclear", player, detail=self.words("program_prints_elsewhere"))
        if isinstance(end.stop, Misunderstood):
            return PlayedGame("unclear", player)
        fault, detail = self._fault(end)
        # After the game, a crash may come from an answer that the program did not expect.
        may_be_bad_entry = player.after_game.has_guessed or (
            end.error and end.error.is_a("ValueError")
        )
        if fault == "crash" and player.after_game.questions and may_be_bad_entry:
            fault, player.after_game.is_stuck = None, True
        if fault is None:
            return self._judge_turns(player)
        # Until we have learnt the numbering, a fault just after our choice may come from it.
        chose_fairly = player.pending is None or player.pending.is_offered or is_learnt
        lost_track = player.table is not None and player.table.is_in_doubt
        if not player.talk.is_sure or not chose_fairly or lost_track:
            return PlayedGame("unclear", player)
        if self._may_be_our_doing(end, player):
            return PlayedGame("unclear", player, detail=None if fault == "wrong_ending" else detail)
        return PlayedGame("faulty", player, fault, detail)

    def _judge_turns(self, player: Player) -> PlayedGame:
        """Return the verdict on a game that ran to its end."""
        table = player.table
        if table is None:
            return PlayedGame("undealt", player)
        is_followed = table.is_followed and not player.first_table
        breach = broken_turn(table) if is_followed else None
        if breach is None:
            return PlayedGame("finished", player)
        # We may have agreed to pass or to draw, when the program asked.
        kinds = {read_question(text, is_playing=True).kind for text in player.talk.asked_in_play}
        if not player.talk.is_sure or self.program.lacks_other_module or "yes" in kinds:
            table.is_followed = False
            return PlayedGame("finished", player)
        # The transcript should end where the rule was broken.
        del player.output.pages[breach.move - len(table.moves) :]
        detail = self.words(breach.key, tile=table.moves[breach.move].tile)
        return PlayedGame("faulty", player, "broken_rule", detail)

    def _fault(self, end: Ending) -> tuple[Fault | None, str | None]:
        """Return the fault that this ending shows, if any, and a sentence about it."""
        stop, error = end.stop, end.error
        if isinstance(stop, Misunderstood):
            return None, None
        if isinstance(stop, Ended) and stop.fault != "endless":
            return stop.fault, self.words(stop.key, **stop.details) if stop.key else None
        if end.syntax_error and not stop:
            return "syntax", end.syntax_error
        place = {"file": PurePosixPath(self.program.main_name).name, "line": 1}
        if error and error.file:
            place = {"file": error.file, "line": error.line}
        if stop or not error or error.stop == "stopped_endless" or error.is_a("MemoryError"):
            return "endless", self.words("program_endless", **place)
        return "crash", self.words(
            "program_crash", error=describe_error(error, self.words), **place
        )

    def _may_be_our_doing(self, end: Ending, player: Player) -> bool:
        """Our stand-ins and our machine are not the student's, and some games we cannot see."""
        if isinstance(end.stop, Ended) and end.stop.key == "program_ends_early":
            if not player.talk.question:
                return True
            # It may have played on without the function that lays a tile.
            lines = player.output.last_lines(_LINES_OF_A_GAME + 1)
            return not self.longest_line and len(lines) > _LINES_OF_A_GAME
        if end.stop:
            return self.program.lacks_other_module
        if end.error is None:
            return False
        # The stand-in for a colour library is only a text, and may be used as something else.
        if self.program.missing and end.error.is_a("TypeError", "AttributeError"):
            return True
        is_the_machines = end.asked_for_real_file or end.error.is_a("OSError", "UnicodeError")
        return self.program.lacks_other_module or is_the_machines


def _choices_understood(games: list[PlayedGame]) -> int:
    return sum(game.player.choices_understood for game in games)
