"""How each game ended: its true result, beside what the program printed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from ludoteca.dominoes.program.announcements import Announcement, read_announcement
from ludoteca.dominoes.program.output import lines_of
from ludoteca.dominoes.program.player import Player
from ludoteca.dominoes.program.table import SeenTable
from ludoteca.text import folded
from ludoteca.values import Result

# What holds in fewer games than this may be an accident.
FEWEST_GAMES = 3

NUMBER = re.compile(r"\d+")
_WORD_OR_SIGN = re.compile(r"\w+|\S")
_ASKS_OUR_NAME = re.compile(r"\b[st]eu (nome|apelido)|\byour name|\bvoce se chama")
_TEAMS = re.compile(r"\b(duplas?|equipes?|times|parceir\w+|teams?|partners?)\b")
_LINES_BEFORE_THE_RESULT = 6


@dataclass(eq=False)
class GameEnding:
    """The end of a `player`'s game, in which the `person` had one seat."""

    player: Player
    table: SeenTable
    person: int
    result: Result
    lines: list[str]
    """What was printed at the end, apart from what follows any tile or opens any game."""
    screen: list[str]
    """The same, as a teacher would see it."""
    announcement: Announcement

    @property
    def has_person_won(self) -> bool:
        """Whether the person won, alone or in a tie."""
        return self.person in self.result.winners

    @property
    def may_have_teams(self) -> bool:
        """Whether an answer of ours may have chosen a game in pairs, which has other winners."""
        opening = folded("".join(self.player.output.pages[0]))
        is_possible = self.player.seats == 4 and self.player.talk.had_options
        return is_possible and _TEAMS.search(opening) is not None


@dataclass
class Endings:
    """The games in which a player went out, the blocks with one winner, and the tied blocks."""

    outs: list[GameEnding]
    blocks: list[GameEnding]
    ties: list[GameEnding]
    second_games: list[GameEnding]
    """These are kept apart, as they may also speak of the game before."""

    @property
    def all(self) -> list[GameEnding]:
        """The ending of every first game."""
        return self.outs + self.blocks + self.ties


def words_of(line: str) -> frozenset[str]:
    """Return the line's words and signs, with every number as 0."""
    return frozenset(_WORD_OR_SIGN.findall(NUMBER.sub("0", line)))


def read_endings(first_games: Sequence[Player], second_games: Sequence[Player]) -> Endings:
    """Return the ending of each game whose result we know."""
    pages_in_play = [page for player in first_games for page in _pages(player)[1:-2]]
    in_play = {NUMBER.sub("0", line) for page in pages_in_play for line in page}
    routine = {words_of(line) for line in in_play}
    endings = Endings([], [], [], [])
    for player in [*first_games, *second_games]:
        ending = _read_ending(player, routine)
        if ending is None:
            continue
        if player.first_table:
            endings.second_games.append(ending)
        elif ending.result.tie:
            endings.ties.append(ending)
        elif ending.result.blocked:
            endings.blocks.append(ending)
        else:
            endings.outs.append(ending)
    return endings


def _pages(player: Player) -> list[list[str]]:
    return [lines_of("".join(page)) for page in player.output.pages]


def _read_ending(player: Player, routine: set[frozenset[str]]) -> GameEnding | None:
    table, pages = player.table, _pages(player)
    result = table.result() if table else None
    if not (table and result and len(player.own_seats) == 1):
        return None
    [person] = player.own_seats
    last_page = _without_next_opening(pages) if player.after_game.questions else pages[-1]
    after_last_tile = list(dropwhile(lambda line: words_of(line) in routine, last_page))
    # A program may say who won just before it lays the last tile.
    before_last_tile = [line for line in pages[-2] if words_of(line) not in routine]
    lines = before_last_tile + after_last_tile
    screen = (pages[-2] + last_page)[-len(lines) - _LINES_BEFORE_THE_RESULT :]
    announcement = read_announcement(lines, _own_name(player))
    return GameEnding(player, table, person, result, lines, screen, announcement)


def _without_next_opening(pages: list[list[str]]) -> list[str]:
    """Return the last page. The next game may have begun on it, with a title and the rules."""
    opening = {NUMBER.sub("0", line) for line in pages[0]}
    lines = list(pages[-1])
    while lines and NUMBER.sub("0", lines[-1]) in opening:
        lines.pop()
    return lines


def _own_name(player: Player) -> str | None:
    for question, answer in player.talk.first_answers.items():
        if _ASKS_OUR_NAME.search(folded(question)):
            return answer
    return None
