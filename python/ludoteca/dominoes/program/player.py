"""One game: answering the program's questions, and watching the tiles that it lays."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, NamedTuple

from ludoteca.checker.program_report import Fault
from ludoteca.dominoes.program.output import Output, without_escapes
from ludoteca.dominoes.program.questions import Kind, Numbering, Question, read_question
from ludoteca.dominoes.program.table import SeenLine, SeenTable, SeenTile, low_first, tiles_in
from ludoteca.dominoes.program.views import View
from ludoteca.errors import RuleError

# The limits between one tile and the next. A real game needs a few dozen of each.
_MOST_ACTIONS = 20_000
_MOST_QUESTIONS = 100
# No game that ends prints this much.
_MOST_LETTERS = 5_000_000
_LONGEST_PROMPT = 10_000
# A block can bring a question for each tile of the boneyard.
_MOST_LAST_QUESTIONS = 20
# What to try, in order, when a question does not say what to type.
WAYS_TO_SAY_YES = ["sim", "s", "y", "yes"]
_BLIND_GUESSES = ["1", "2", "", "s"]
WAYS_TO_GO_ON = [*WAYS_TO_SAY_YES, "1", "2", "0", "", "S", "Y", "n", "N", "não", "nao", "no"]
# What we get from looking at a program's values when they are not what the course describes.
_UNREADABLE = (TypeError, ValueError, LookupError, OverflowError, RuleError)


class GameStop(Exception):
    """A reason for the Player to stop the program. It may come up at any depth of its work."""


class Ended(GameStop):
    """We have seen enough. If the program has a `fault`, `key` and `details` describe it."""

    def __init__(self, fault: Fault | None = None, key: str = "", **details: Any) -> None:
        self.fault, self.key, self.details = fault, key, details


class TookBadEntry(GameStop):
    """The program went ahead with an entry that it should have refused."""


class Misunderstood(GameStop):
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
    has_begun_again: bool = False
    """Whether it has asked again how many will play, and nothing new since."""
    is_stuck: bool = False


@dataclass
class Talk:
    """The latest `question` that the program asked, and all our `answers`."""

    question: str = ""
    answers: list[str] = field(default_factory=list)
    has_begun: bool = False
    asked_in_play: set[str] = field(default_factory=set)
    first_answers: dict[str, str] = field(default_factory=dict)
    """Our answer to each question that came before the deal."""
    has_said_players: bool = False
    had_options: bool = False
    """Whether an answer of ours may have chosen a variant of the game."""
    is_sure: bool = True
    """This becomes false at the first answer that we only guessed."""
    has_typed_badly: bool = False


@dataclass
class _Turn:
    """What has happened since the last tile was laid."""

    actions: int = 0
    asked: Counter[Kind] = field(default_factory=Counter)
    is_after_yes: bool = False
    laying: SeenTile | None = None
    """The tile that the student's function is now putting on the table."""


@dataclass
class Player:
    """Plays one game in the person's seat, and watches what the program does."""

    players: int
    seed: int
    numbering: Numbering
    bad_entry: BadEntry | None = None
    again: str | None = None
    """What to type after the game, in order to play a second one."""

    def __post_init__(self) -> None:
        self.output = Output()
        self.stop: GameStop | None = None
        """Why we stopped the program, once we have."""

        # What we have seen of the game.
        self.table: SeenTable | None = None
        self.first_table: SeenTable | None = None
        """The first game's table, once a second game is dealt."""
        self.views: list[View] = []
        self.own_seats: set[int] = set()
        self.pending: _Choice | None = None
        """The tile that we chose, until the program lays it."""
        self.choices_understood = 0
        """How often the program laid the very tile that we meant."""

        self.talk = Talk()
        self.after_game = AfterGame()
        self._turn = _Turn()
        self._random = Random(self.seed)

    @property
    def seats(self) -> int:
        """How many hands were dealt."""
        return len(self.table.hands) if self.table else 0

    def see(self, events: Any) -> str | None:
        """Take in what the program did. Return what to type, or None if it must now stop."""
        if self.stop:
            return None
        typed = ""
        try:
            for kind, facts in events:
                if kind == "input":
                    typed = self.answer(facts[:_LONGEST_PROMPT])
                else:
                    self._see_event(kind, facts)
        except GameStop as stop:
            self.stop = stop
        except _UNREADABLE:
            self.stop = Misunderstood()
        return None if self.stop else typed

    def _see_event(self, kind: str, facts: Any) -> None:
        self._turn.actions += 1
        if self._turn.actions > _MOST_ACTIONS or self.output.letters > _MOST_LETTERS:
            raise Ended("endless", "program_endless")
        table = self.table
        with suppress(*_UNREADABLE):
            match kind, facts:
                case "print", str(text):
                    self.output.write(text)
                case "deal", _:
                    self._begin(facts)
                case "hands", hands if table:
                    table.their_hands = hands
                case "asking", [line, hand] if table:
                    self._see_asking(table, SeenLine(*line), hand)
                case "laying", [tiles, line] if table:
                    self._turn.laying = None
                    self._turn.laying = self._see_laying(table, tiles, SeenLine(*line))
                case "laid", [before, after] if table and self._turn.laying:
                    table.lay(self._turn.laying, SeenLine(*before), after and SeenLine(*after))
                    self.output.turn_page()
                    self._turn = _Turn()

    def _see_asking(self, table: SeenTable, line: SeenLine, hand: Any) -> None:
        if table.is_theirs(line) and len(line.tiles) > len(table.line):
            self._see_line(table, line.tiles)
        table.see_hand(tiles_in(hand))

    def _see_laying(self, table: SeenTable, tiles: Any, line: SeenLine) -> SeenTile | None:
        """Return the tile that is being laid, or None if it only goes on a copy of the table."""
        [laid] = tiles_in(tiles)
        table.is_in_doubt = not table.is_theirs(line)
        if table.is_in_doubt:
            return None
        self._see_line(table, line.tiles)
        if self.talk.has_begun:
            self._judge_tile(table, laid)
        return laid

    def _see_line(self, table: SeenTable, line: Any) -> None:
        """Many programs place the opening tile themselves. If they place others, we lose track."""
        if self.first_table and not table.moves and tiles_in(line) == self.first_table.line:
            raise Ended("broken_rule", "program_old_table")
        if not len(table.line) <= len(line) <= max(len(table.line), 1):
            self.talk.is_sure = table.is_followed = False
        table.see_line(line)

    def _begin(self, deal: Any) -> None:
        if self.talk.has_typed_badly:
            raise TookBadEntry
        # A program may deal twice before it plays.
        if self.talk.has_begun and self.table and self.table.moves:
            self._meet_new_game(self.table)
            self.first_table, self.after_game.questions = self.table, []
            self.own_seats = set()
        self.table = SeenTable(*deal)

    def _meet_new_game(self, table: SeenTable) -> None:
        """Stop the program, unless we are here to play a second game."""
        if self.again is None or self.first_table or not table.is_over:
            raise self.ending()

    def _judge_tile(self, table: SeenTable, tile: SeenTile) -> None:
        is_laid = low_first(tile) in map(low_first, table.line)
        is_legal = bool(table.playable([tile])) and not is_laid
        if self.talk.has_typed_badly:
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

    def ending(self) -> GameStop:
        """Return how the game ended, now that the program has left it."""
        if self.pending:
            return Misunderstood()
        if self.talk.has_typed_badly or self.table is None:
            return Ended()
        with suppress(*_UNREADABLE):
            self.table.see_all_hands()
        if not self.table.is_over:
            # A question in the first round, such as "start again?", may have offered a way out.
            if self._turn.is_after_yes and len(self.table.moves) <= self.players:
                self.talk.is_sure = False
            return Ended("wrong_ending", "program_ends_early")
        return Ended()

    def answer(self, prompt: str) -> str:
        """Answer the question that the program has asked with input()."""
        own_words = without_escapes(prompt).strip()
        # After a prompt with no word in it, such as "> ", the question is the line above.
        has_a_word = re.search(r"[^\W\d]{3}", own_words)
        line_above = [] if has_a_word else self.output.last_lines(1)
        self.talk.question = " ".join([*line_above, own_words]).strip()
        if read_question(self.talk.question, is_playing=False).kind == "players":
            if not self.talk.has_begun:
                # Files often try their functions out as they load, which is no game.
                self.table = None
            elif self.table and self.table.moves:
                self._meet_new_game(self.table)
        self.talk.has_begun = True
        is_playing = self.table is not None and not self.table.is_over
        is_routine = self.talk.question in self.talk.asked_in_play
        question = read_question(self.talk.question, is_playing=is_playing or is_routine)
        self._turn.asked[question.kind] += 1
        self._see_event("print", prompt)
        if is_playing or self.table is None or (is_routine and question.kind != "tile"):
            answer = self._bad_answer(question) or self._answer(question)
            self._remember(question, answer, is_playing=is_playing)
        else:
            answer = self._answer_after_the_game(question)
        self.output.write(f"{answer}\n")
        self.talk.answers.append(answer)
        return answer

    def _remember(self, question: Question, answer: str, *, is_playing: bool) -> None:
        if is_playing:
            self.talk.asked_in_play.add(self.talk.question)
            self._turn.is_after_yes |= question.kind == "yes"
        elif self.table is None:
            self.talk.first_answers[self.talk.question] = answer
        is_second_count = question.kind == "players" and self._turn.asked["players"] > 1
        self.talk.had_options |= is_second_count or question.kind in ("yes", "word", "unknown")

    def _answer_after_the_game(self, question: Question) -> str:
        """Go on to the program's end or to its next deal, as it may not yet have said who won."""
        self.after_game.questions.append(self.talk.question)
        may_start_a_third = self.first_table is not None and question.kind != "enter"
        if len(self.after_game.questions) > _MOST_LAST_QUESTIONS or may_start_a_third:
            self.after_game.is_stuck = True
            raise self.ending()
        if question.kind == "players":
            self.after_game.has_begun_again = True
            return str(self.players)
        if self.talk.question in self.talk.first_answers:
            return self.talk.first_answers[self.talk.question]
        self.after_game.has_begun_again = False
        self.after_game.has_guessed |= question.answer is None
        if self.again is not None:
            return self.again
        if question.answer is not None:
            return question.answer
        return WAYS_TO_GO_ON[(len(self.after_game.questions) - 1) % len(WAYS_TO_GO_ON)]

    def _bad_answer(self, question: Question) -> str | None:
        if self.bad_entry is None or self.bad_entry.kind != question.kind:
            return None
        if self.talk.has_typed_badly:
            raise Ended
        text = self.bad_entry.text
        if text is None and self.table and not self.table.is_over:
            hand = self._hand(self.table)
            taken = self.numbering.choices(self.table.playable(hand))
            places = range(self.numbering.first, self.numbering.first + len(hand))
            text = next((str(place) for place in places if place not in taken), None)
        self.talk.has_typed_badly = text is not None
        return text

    def _answer(self, question: Question) -> str:
        table, times = self.table, self._turn.asked[question.kind]
        if question.kind == "tile" and table:
            return self._choose(table)
        if question.kind in ("enter", "word") and times > _MOST_QUESTIONS and table:
            raise Ended("endless", "program_endless")
        if times > (_MOST_QUESTIONS if question.answer is not None else len(_BLIND_GUESSES)):
            raise Misunderstood
        if question.kind == "players":
            self.talk.has_said_players = True
            return str(self.players)
        if question.answer is not None:
            return f"{question.answer}{times}" if question.kind == "name" else question.answer
        self.talk.is_sure = False
        guesses = WAYS_TO_SAY_YES if question.kind == "yes" else _BLIND_GUESSES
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
        offered = [int(number) for number in re.findall(r"\d{1,2}", self.talk.question)]
        self.pending = _Choice(low_first(hand[playable[place]]), is_offered=offered == choices)
        return str(choices[place])
