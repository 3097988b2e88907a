"""One game: answering the program's questions, and watching the tiles that it lays."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, NamedTuple

from ludoteca.checker.guard import Stopped
from ludoteca.checker.program_report import Fault
from ludoteca.dominoes.program.output import Output, without_escapes
from ludoteca.dominoes.program.questions import Kind, Numbering, Question, read_question
from ludoteca.dominoes.program.table import SeenTable, SeenTile, low_first, tiles_in
from ludoteca.dominoes.program.views import View
from ludoteca.errors import RuleError

# The limits between one tile and the next. A real game needs a few dozen of each.
_MOST_ACTIONS = 20_000
_MOST_QUESTIONS = 100
# A block can bring a question for each tile of the boneyard.
_MOST_LAST_QUESTIONS = 20
# What to try, in order, when a question does not say what to type.
_WAYS_TO_SAY_YES = ["sim", "s", "y", "yes"]
_BLIND_GUESSES = ["1", "2", "", "s"]
WAYS_TO_GO_ON = [*_WAYS_TO_SAY_YES, "1", "2", "0", "", "S", "Y", "n", "N", "não", "nao", "no"]
# What we get from looking at a program's values when they are not what the course describes.
_UNREADABLE = (TypeError, ValueError, KeyError, IndexError, AttributeError, RuleError)


class Ended(Stopped):
    """We have seen enough. If the program has a `fault`, `key` and `details` describe it."""

    def __init__(self, fault: Fault | None = None, key: str = "", **details: Any) -> None:
        self.fault, self.key, self.details = fault, key, details


class TookBadEntry(Stopped):
    """The program went ahead with an entry that it should have refused."""


class Misunderstood(Stopped):
    """The program did not take our answer as we meant it."""


class BadEntry(NamedTuple):
    """A wrong `text` to type once, for a `kind` of question. None is a tile that does not fit."""

    kind: Literal["players", "tile"]
    text: str | None


class _Choice(NamedTuple):
    tile: SeenTile
    is_offered: bool
    """Whether the question listed just the numbers from which we chose."""


@dataclass
class AfterGame:
    """The new `questions` that came after the game, and how our answers to them went."""

    questions: list[str] = field(default_factory=list)
    has_guessed: bool = False
    is_stuck: bool = False


@dataclass
class Player:
    """Plays one game in the person's seat, and watches what the program does."""

    players: int
    seed: int
    numbering: Numbering
    on_progress: Callable[[], None]
    bad_entry: BadEntry | None = None
    again: str | None = None
    """What to type after the game, in order to play a second one."""

    def __post_init__(self) -> None:
        self.output = Output(self._count_action)
        self.table: SeenTable | None = None
        # The first game's table, once a second game is dealt.
        self.first_table: SeenTable | None = None
        self.views: list[View] = []
        self.answers: list[str] = []
        self.question = ""
        self.asked_in_play: set[str] = set()
        self.after_game = AfterGame()
        self.has_said_players = False
        # Whether an answer of ours may have chosen a variant of the game.
        self.had_options = False
        self.own_seats: set[int] = set()
        # This becomes false at the first answer that we only guessed.
        self.is_sure = True
        self.has_typed_badly = False
        # The tile that we chose, until the program lays it.
        self.pending: _Choice | None = None
        # How often the program laid the very tile that we meant.
        self.choices_understood = 0
        self._actions = 0
        self._has_begun = self._is_after_yes = False
        self._first_answers: dict[str, str] = {}
        self._asked: Counter[Kind] = Counter()
        self._random = Random(self.seed)

    @property
    def seats(self) -> int:
        """How many hands were dealt."""
        return len(self.table.hands) if self.table else 0

    def _count_action(self) -> None:
        self._actions += 1
        if self._actions > _MOST_ACTIONS:
            raise Ended("endless", "program_endless")

    def _progress(self) -> None:
        self._actions = 0
        self._asked.clear()
        self.on_progress()

    def watch(
        self, name: str, function: Callable[..., Any], *arguments: Any, **options: Any
    ) -> Any:
        """Call one of the six functions for the program, and learn from the call."""
        self._count_action()
        given, tile = [*arguments, *options.values()], None
        with suppress(*_UNREADABLE):
            if self.table and name == "posicoes_possiveis":
                self._see_asking(self.table, line=given[0], hand=given[1])
            if self.table and name == "adiciona_na_mesa":
                tile = self._see_laying(self.table, tile=given[0], line=given[1])
        answer = function(*arguments, **options)
        with suppress(*_UNREADABLE):
            if name == "inicia_jogo":
                self._begin(answer)
            if self.table and tile:
                self.table.lay(tile, given[1], answer)
                self._is_after_yes = False
                self.output.catch_up()
                self.output.turn_page()
                self._progress()
        return answer

    def _see_asking(self, table: SeenTable, line: Any, hand: Any) -> None:
        if table.is_theirs(line) and len(line) > len(table.line):
            self._see_line(table, line)
        table.see_hand(tiles_in(hand))

    def _see_laying(self, table: SeenTable, tile: Any, line: Any) -> SeenTile | None:
        """Return the tile that is being laid, or None if it only goes on a copy of the table."""
        [laid] = tiles_in([tile])
        table.is_in_doubt = not table.is_theirs(line)
        if table.is_in_doubt:
            return None
        self._see_line(table, line)
        if self._has_begun:
            self._judge_tile(table, laid)
        return laid

    def _see_line(self, table: SeenTable, line: Any) -> None:
        """Many programs place the opening tile themselves. If they place others, we lose track."""
        if self.first_table and not table.moves and tiles_in(line) == self.first_table.line:
            raise Ended("broken_rule", "program_old_table")
        if not len(table.line) <= len(line) <= max(len(table.line), 1):
            self.is_sure = table.is_followed = False
        table.see_line(line)

    def _begin(self, deal: Any) -> None:
        if self.has_typed_badly:
            raise TookBadEntry
        # A program may deal twice before it plays.
        if self._has_begun and self.table and self.table.moves:
            self._meet_new_game(self.table)
            self.first_table, self.after_game.questions = self.table, []
        self.table = SeenTable(deal)

    def _meet_new_game(self, table: SeenTable) -> None:
        """Stop the program, unless we are here to play a second game."""
        if self.again is None or self.first_table or not table.is_over:
            raise self.ending()

    def _judge_tile(self, table: SeenTable, tile: SeenTile) -> None:
        is_laid = low_first(tile) in map(low_first, table.line)
        is_legal = bool(table.playable([tile])) and not is_laid
        if self.has_typed_badly:
            raise Ended if is_legal else TookBadEntry
        choice, self.pending = self.pending, None
        if choice and low_first(tile) != choice.tile and (is_legal or not choice.is_offered):
            raise Misunderstood
        if choice:
            self.choices_understood += 1
            self.own_seats |= {seat for seat, hand in enumerate(table.hands) if choice.tile in hand}
        if self.after_game.questions and self.again is not None:
            # This may be a new game, whose deal we did not see.
            raise Misunderstood
        if self.after_game.questions:
            self.after_game.is_stuck = True
            raise Ended
        if table.is_won:
            raise Ended("wrong_ending", "program_goes_on")
        if not is_legal:
            ends = {"left": table.line[0][0], "right": table.line[-1][1]}
            key = "program_tile_twice" if is_laid else "program_illegal_tile"
            raise Ended("illegal_tile", key, tile=tile, **ends)

    def ending(self) -> Stopped:
        """Return how the game ended, now that the program has left it."""
        if self.pending:
            return Misunderstood()
        if self.has_typed_badly or self.table is None:
            return Ended()
        with suppress(*_UNREADABLE):
            self.table.see_all_hands()
        if not self.table.is_over:
            # A question in the first round, such as "start again?", may have offered a way out.
            if self._is_after_yes and len(self.table.moves) <= self.players:
                self.is_sure = False
            return Ended("wrong_ending", "program_ends_early")
        return Ended()

    def answer(self, prompt: object = "") -> str:
        """Answer the program's question. This takes the place of input()."""
        self.output.catch_up()
        own_words = without_escapes(str(prompt)).strip()
        # After a prompt with no word in it, such as "> ", the question is the line above.
        has_a_word = re.search(r"[^\W\d]{3}", own_words)
        line_above = [] if has_a_word else self.output.last_lines(1)
        self.question = " ".join([*line_above, own_words]).strip()
        if read_question(self.question, is_playing=False).kind == "players":
            if not self._has_begun:
                # Files often try their functions out as they load, which is no game.
                self.table = None
            elif self.table and self.table.moves:
                self._meet_new_game(self.table)
        self._has_begun = True
        is_playing = self.table is not None and not self.table.is_over
        is_routine = self.question in self.asked_in_play
        question = read_question(self.question, is_playing=is_playing or is_routine)
        self._asked[question.kind] += 1
        self.output.write(str(prompt))
        if is_playing or self.table is None or (is_routine and question.kind != "tile"):
            answer = self._bad_answer(question) or self._answer(question)
            self._remember(question, answer, is_playing=is_playing)
        else:
            answer = self._answer_after_the_game(question)
        self.output.write(f"{answer}\n")
        self.answers.append(answer)
        return answer

    def _remember(self, question: Question, answer: str, *, is_playing: bool) -> None:
        if is_playing:
            self.asked_in_play.add(self.question)
            self._is_after_yes |= question.kind == "yes"
        elif self.table is None:
            self._first_answers[self.question] = answer
        is_second_count = question.kind == "players" and self._asked["players"] > 1
        self.had_options |= is_second_count or question.kind in ("yes", "word", "unknown")

    def _answer_after_the_game(self, question: Question) -> str:
        """Go on to the program's end or to its next deal, as it may not yet have said who won."""
        self.after_game.questions.append(self.question)
        if len(self.after_game.questions) > _MOST_LAST_QUESTIONS or self.first_table:
            self.after_game.is_stuck = True
            raise self.ending()
        if question.kind == "players":
            return str(self.players)
        if self.question in self._first_answers:
            return self._first_answers[self.question]
        self.after_game.has_guessed |= question.answer is None
        if self.again is not None:
            return self.again
        if question.answer is not None:
            return question.answer
        return WAYS_TO_GO_ON[(len(self.after_game.questions) - 1) % len(WAYS_TO_GO_ON)]

    def _bad_answer(self, question: Question) -> str | None:
        if self.bad_entry is None or self.bad_entry.kind != question.kind:
            return None
        if self.has_typed_badly:
            raise Ended
        text = self.bad_entry.text
        if text is None and self.table and not self.table.is_over:
            hand = self._hand(self.table)
            taken = self.numbering.choices(self.table.playable(hand))
            places = range(self.numbering.first, self.numbering.first + len(hand))
            text = next((str(place) for place in places if place not in taken), None)
        self.has_typed_badly = text is not None
        return text

    def _answer(self, question: Question) -> str:
        table, times = self.table, self._asked[question.kind]
        if question.kind == "tile" and table:
            return self._choose(table)
        if question.kind in ("enter", "word") and times > _MOST_QUESTIONS and table:
            raise Ended("endless", "program_endless")
        if times > (_MOST_QUESTIONS if question.answer is not None else len(_BLIND_GUESSES)):
            raise Misunderstood
        if question.kind == "players":
            self.has_said_players = True
            return str(self.players)
        if question.answer is not None:
            return f"{question.answer}{times}" if question.kind == "name" else question.answer
        self.is_sure = False
        guesses = _WAYS_TO_SAY_YES if question.kind == "yes" else _BLIND_GUESSES
        return guesses[times - 1]

    def _hand(self, table: SeenTable) -> list[SeenTile]:
        if table.last_asked is None or self.numbering.first_seat:
            return table.first_hand()
        return table.last_asked

    def _choose(self, table: SeenTable) -> str:
        try:
            playable = table.playable(hand := self._hand(table))
        except _UNREADABLE:
            raise Misunderstood from None
        if self.pending or not playable:
            raise Misunderstood
        self.views.append(View("".join(self.output.since_our_choice), hand, table.line))
        self.output.since_our_choice.clear()
        choices = self.numbering.choices(playable)
        place = self._random.randrange(len(playable))
        is_offered = [int(number) for number in re.findall(r"\d{1,2}", self.question)] == choices
        self.pending = _Choice(low_first(hand[playable[place]]), is_offered)
        return str(choices[place])
