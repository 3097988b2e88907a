"""Many games of one program: first to learn how it numbers tiles, and then to find its faults."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from ludoteca.checker.program_report import Fault
from ludoteca.checker.showing import describe_error
from ludoteca.dominoes.program import rules
from ludoteca.dominoes.program.player import (
    WAYS_TO_GO_ON,
    WAYS_TO_SAY_YES,
    BadEntry,
    Ended,
    Misunderstood,
    Player,
    TookBadEntry,
)
from ludoteca.dominoes.program.questions import NUMBERINGS, Numbering, read_question
from ludoteca.dominoes.program.watching import Ending, WatchedProgram
from ludoteca.words import Words

# A quarter of games are blocked, and most of those with two or three players empty the boneyard.
_USUAL_GAMES = 150
# With four players, one game in 100 is a tie with the person, and one in 100 a tie of the others.
_MOST_GAMES_FOR_TIES = 750
_SECOND_GAMES = 12
# A program works if this share of its games finish, and none has a fault.
_SHARE_TO_FINISH = 0.8
_GAMES_TO_LEARN = 9
_CHOICES_TO_BE_SURE = 12
# These show what a faulty program prints, and whether it ever gets past its first tile.
_GAMES_OF_A_FAULTY_PROGRAM = 6
_GAMES_FOR_A_BAD_ENTRY = 3
_MOST_WORDS_TO_TRY = 20
_NONSENSE = "qwz"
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
    screen: str | None = None
    """The lines that show the fault, if they are not simply the last ones."""
    quote: Sequence[str] = ()
    """The student's lines of code that go with the `detail`, or with the `crash`."""
    crash: str | None = None
    """An error that is no fault, as it may have come from what we typed."""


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
    unclear_bad_entries: list[Player] = field(default_factory=list)
    """The games in which we could not tell what came of an entry that should be refused."""
    plays_again: bool | None = None
    second_games: list[PlayedGame] = field(default_factory=list)
    unclear_second_game: Player | None = None
    """Our best try at a second game, if we could not tell whether the program plays one."""

    @property
    def finished(self) -> list[Player]:
        """The player of each game that ran to its end with no fault."""
        return [game.player for game in self.games if game.status == "finished"]

    @property
    def followed(self) -> list[Player]:
        """The player of each finished game in which we could account for every tile."""
        return [player for player in self.finished if player.table and player.table.is_followed]

    @property
    def unfollowed(self) -> list[PlayedGame]:
        """The games in which a rule may have been broken without our seeing it."""
        return [game for game in self.games + self.second_games if not _is_seen_to_its_result(game)]

    @property
    def is_seating_known(self) -> bool:
        """Whether we saw that the seats are as the rules ask."""
        return rules.is_seating_known(self.followed) and not rules.wrong_seating(self.followed)

    @property
    def has_fault(self) -> bool:
        """Whether a game had a fault."""
        return any(game.status == "faulty" for game in self.games)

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
            if self.has_played and self.is_seating_known and not self.has_fault:
                self._play_until_ties(numbering)

    def _has_seen_enough(self) -> bool:
        if not self.has_fault:
            return len(self.games) >= _USUAL_GAMES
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

    def _play_until_ties(self, numbering: Numbering) -> None:
        """Play on with four, until we have seen a tie with the person and a tie without."""
        kinds = {kind for player in self.followed for kind in _kind_of_tie(player)}
        for number in range(_MOST_GAMES_FOR_TIES):
            if kinds == {"with the person", "without the person"}:
                return
            game = self._play(_seed_for_four(_USUAL_GAMES + number), numbering, is_learnt=True)
            self.games.append(game)
            if game.status == "faulty":
                return
            if game.status == "finished":
                kinds |= _kind_of_tie(game.player)

    def _try_bad_entries(self, numbering: Numbering) -> None:
        refusals = []
        for entry in _BAD_ENTRIES:
            for seed in range(_GAMES_FOR_A_BAD_ENTRY):
                player, end = self._run_program(seed, numbering, bad_entry=entry)
                if player.talk.has_typed_badly:
                    refusals.append(self._has_refused(end, player))
                    if refusals[-1] is None:
                        self.unclear_bad_entries.append(player)
                    break
        if False in refusals:
            self.checks_input = False
        elif refusals and None not in refusals:
            self.checks_input = True

    def _has_refused(self, end: Ending, player: Player) -> bool | None:
        """Return whether the program refused our bad entry, or None if we cannot tell."""
        if isinstance(end.stop, Misunderstood):
            return None
        if not end.stop and self._may_be_our_doing(end, player):
            return None
        return not isinstance(end.stop, TookBadEntry) and self._fault(end)[0] is None

    def _try_second_game(self, numbering: Numbering) -> None:
        """Play a finished game again, with each answer that may start another, until one does."""
        if not self.finished:
            return
        first = min(self.finished, key=lambda player: len(player.after_game.questions))
        if self.program.may_restart_itself:
            self.unclear_second_game = first
            return
        asked = first.after_game.questions
        offered = read_question(asked[-1], is_playing=False).answer if asked else ""
        tries: list[PlayedGame] = []
        for answer in _ways_to_play_again(asked, offered):
            game = self._play(first.seed, numbering, is_learnt=True, again=answer)
            is_second_game_over = game.status == "finished" and game.player.first_table
            if is_second_game_over or _is_second_game_faulty(game):
                self._play_second_games(numbering, game)
                # It may not take the very answer that it offers, and play on only after our guess.
                if self.plays_again and offered and tries and tries[0].player.after_game.is_stuck:
                    self.plays_again, self.unclear_second_game = None, tries[0].player
                return
            tries.append(game)
        if crash := self._crash_at_yes(numbering, first.seed):
            self._blame_second_game(crash)
            return
        unclear = [game for game in tries if _may_play_again(game, asked)]
        if unclear or offered is None:
            self.unclear_second_game = (unclear or tries)[0].player
        else:
            self.plays_again = False

    def _play_second_games(self, numbering: Numbering, game: PlayedGame) -> None:
        """Play more pairs of games, as what is left from the first may spoil only some."""
        games = [game]
        while len(games) < _SECOND_GAMES and not _is_second_game_faulty(games[-1]):
            games.append(self._play(len(games), numbering, is_learnt=True, again=game.player.again))
        if _is_second_game_faulty(games[-1]):
            self._blame_second_game(games[-1])
        else:
            self.second_games = [game for game in games if game.player.first_table]
            self.plays_again = True

    def _crash_at_yes(self, numbering: Numbering, seed: int) -> PlayedGame | None:
        """Return a game that crashes when we ask for another, though it can take any other word."""
        other, end = self._run_program(seed, numbering, again=_NONSENSE)
        if end.error and not end.stop:
            return None
        for answer in WAYS_TO_SAY_YES:
            player, end = self._run_program(seed, numbering, again=answer)
            fault, detail = self._fault(end)
            # A question that only a yes brings up may want quite another answer.
            is_known = set(player.after_game.questions) <= set(other.after_game.questions)
            if fault == "crash" and is_known and not self._may_be_our_doing(end, player):
                return PlayedGame("faulty", player, fault, detail, quote=end.quote)
        return None

    def _blame_second_game(self, game: PlayedGame) -> None:
        detail = self.words("program_second_game", detail=game.detail)
        # A fault that a first game has too says nothing about playing again.
        is_new = all(earlier.fault != game.fault for earlier in self.games)
        self.plays_again = False if is_new else None
        self.games.append(game._replace(detail=detail))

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
        may_have_restarted = self.program.may_restart_itself and player.after_game.questions
        if fault == "crash" and (may_have_restarted or _may_be_bad_answer(end, player)):
            fault, player.after_game.is_stuck = None, True
        if fault is None:
            return self._judge_turns(player)
        # Until we have learnt the numbering, a fault just after our choice may come from it.
        chose_fairly = player.pending is None or player.pending.is_offered or is_learnt
        lost_track = player.table is not None and player.table.is_in_doubt
        if not player.talk.is_sure or not chose_fairly or lost_track:
            if fault == "crash":
                return PlayedGame("unclear", player, crash=detail, quote=end.quote)
            return PlayedGame("unclear", player)
        # Where we stop an endless loop is down to chance.
        quote = () if fault == "endless" else end.quote
        if self._may_be_our_doing(end, player):
            detail = None if fault == "wrong_ending" else detail
            return PlayedGame("unclear", player, detail=detail, quote=quote)
        return PlayedGame("faulty", player, fault, detail, quote=quote)

    def _judge_turns(self, player: Player) -> PlayedGame:
        """Return the verdict on a game that ran to its end."""
        table = player.table
        if table is None:
            return PlayedGame("undealt", player)
        breach = rules.broken_turn(table) if table.is_followed else None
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
        if self.program.may_lack_names and end.error.is_a("NameError"):
            return True
        is_the_machines = end.asked_for_real_file or end.error.is_a("OSError", "UnicodeError")
        return self.program.lacks_other_module or is_the_machines


def _is_seen_to_its_result(game: PlayedGame) -> bool:
    table = game.player.table
    return bool(game.status == "finished" and table and table.is_followed and table.result())


def _seed_for_four(number: int) -> int:
    """Return a seed for a game of four players, as the seed decides how many play."""
    return 3 * number + 2


def _kind_of_tie(player: Player) -> set[str]:
    """Return a set with the kind of tie that the game was. It is empty if the game was no tie."""
    result = player.table.result() if player.table else None
    if not (result and result.tie and player.own_seats):
        return set()
    return {"with the person" if player.own_seats & {*result.winners} else "without the person"}


def _ways_to_play_again(asked: list[str], offered: str | None) -> list[str]:
    """Return the answers to try after a game: the one that it offers, and then our guesses."""
    if not asked:
        return [""]
    own_words = re.findall(r"\w+", asked[-1])[-_MOST_WORDS_TO_TRY:]
    return list(dict.fromkeys([offered or "", *WAYS_TO_GO_ON, *own_words]))


def _is_second_game_faulty(game: PlayedGame) -> bool:
    """Return whether there was a fault in a second game, or on the way to its deal."""
    has_begun = game.player.first_table is not None or game.player.after_game.has_begun_again
    return game.status == "faulty" and has_begun


def _may_play_again(game: PlayedGame, asked: list[str]) -> bool:
    """Return whether this try led somewhere that we could not follow."""
    return game.status != "finished" or not set(game.player.after_game.questions) <= set(asked)


def _may_be_bad_answer(end: Ending, player: Player) -> bool:
    """Return whether a crash may come from an answer that we gave after the game."""
    after_game = player.after_game
    if not after_game.questions or after_game.has_begun_again:
        return False
    return after_game.has_guessed or (end.error is not None and end.error.is_a("ValueError"))


def _choices_understood(games: list[PlayedGame]) -> int:
    return sum(game.player.choices_understood for game in games)
