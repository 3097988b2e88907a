"""Whether a program says who won, in whatever words.

We know who won each game. The endings announce it if what they say separates the games won from
the games lost. They do not if every game ends with the very same text.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import NamedTuple

from ludoteca.dominoes.program.output import lines_of
from ludoteca.dominoes.program.player import Player
from ludoteca.dominoes.program.rules import Finding
from ludoteca.dominoes.program.table import SeenTable

_NUMBER = re.compile(r"\d+")
_WORD_OR_SIGN = re.compile(r"\w+|\S")
# A word counts as a sign of winning only if it follows at least so many wins, and no loss.
_FEWEST_GAMES = 3
_FEWEST_DIFFERENT_WINNERS = 3


class _Place(NamedTuple):
    """Where a number stands: the words of its line, and how many numbers come before it there."""

    words: frozenset[str]
    position: int


class _Ending(NamedTuple):
    player: Player
    table: SeenTable
    winners: list[int]
    lines: list[str]
    words: set[str]
    numbers: dict[_Place, set[str]]


def announces_result(players: Sequence[Player]) -> tuple[bool | None, Finding | None]:
    """Return whether the endings say who won, None if we cannot tell, and any mistake in them."""
    endings = _read(players)
    outs = [ending for ending in endings if ending.table.is_won]
    blocked = [ending for ending in endings if not ending.table.is_won]
    blocks = [ending for ending in blocked if len(ending.winners) == 1]
    ties = [ending for ending in blocked if len(ending.winners) > 1]

    if _always_ends_the_same(blocks) and _always_ends_the_same(endings):
        return False, None
    if tie := _tie_with_one_winner(blocks, ties):
        return False, Finding(tie.player, "program_tie")
    # A program may speak of the person, or number the players by seat or from the one who starts.
    outcomes = [_person_won, _first_seat_won, _starter_won]
    told_in_blocks = [outcome for outcome in outcomes if _separates(blocks, outcome)]
    if any(_separates(outs + blocks, outcome) for outcome in told_in_blocks):
        return True, None
    if not told_in_blocks and (block := _block_with_wrong_winner(outs, blocks)):
        return False, Finding(block.player, "program_block_winner")
    return None, None


def _person_won(ending: _Ending) -> bool:
    return ending.winners[0] in ending.player.own_seats


def _first_seat_won(ending: _Ending) -> bool:
    return ending.winners[0] == 0


def _starter_won(ending: _Ending) -> bool:
    return ending.winners[0] == ending.table.moves[0].seat


def _words(line: str) -> frozenset[str]:
    """Return the line's words and signs, with every number as 0."""
    return frozenset(_WORD_OR_SIGN.findall(_NUMBER.sub("0", line)))


def _read(players: Sequence[Player]) -> list[_Ending]:
    """Return what each game printed at its end, apart from what follows any tile."""
    pages = [[lines_of("".join(page)) for page in player.output.pages] for player in players]
    in_play = {_NUMBER.sub("0", line) for game in pages for page in game[1:-2] for line in page}
    routine = {_words(line) for line in in_play}
    endings = []
    for player, game in zip(players, pages, strict=True):
        table = player.table
        if table and table.moves and table.winners():
            # A program may say who won just before it lays the last tile.
            lines = [line for line in game[-2] if _words(line) not in routine]
            lines += dropwhile(lambda line: _words(line) in routine, game[-1])
            words = {word for line in lines for word in _words(line)}
            endings.append(_Ending(player, table, table.winners(), lines, words, _numbers(lines)))
    return endings


def _numbers(lines: list[str]) -> dict[_Place, set[str]]:
    numbers = defaultdict(set)
    for line in lines:
        words = _words(line)
        for position, number in enumerate(_NUMBER.findall(line)):
            numbers[_Place(words, position)].add(number)
    return dict(numbers)


def _always_ends_the_same(endings: list[_Ending]) -> bool:
    """Return whether wins and losses all print the same text after the last tile.

    One win that ends like one loss proves nothing, as the players' names may be drawn by lot.
    """
    whole = [ending for ending in endings if not ending.player.after_game.is_stuck]
    # Before a block, the person may be asked to press Enter for each tile drawn.
    prompts = {question for ending in whole for question in ending.player.talk.asked_in_play}
    texts = set()
    for ending in whole:
        lines = "".join(ending.player.output.pages[-1]).splitlines()
        texts.add(tuple(line for line in lines if line.strip() not in prompts))
    wins = sum(map(_person_won, whole))
    return len(texts) == 1 and min(wins, len(whole) - wins) >= _FEWEST_GAMES


def _separates(endings: list[_Ending], outcome: Callable[[_Ending], bool]) -> bool:
    """Return whether the games with one outcome say something that the others never say."""
    won = [ending for ending in endings if outcome(ending)]
    lost = [ending for ending in endings if not outcome(ending)]
    if min(len(won), len(lost)) < _FEWEST_GAMES:
        return False
    return _stands_apart(won, lost) or _stands_apart(lost, won)


def _stands_apart(these: list[_Ending], others: list[_Ending]) -> bool:
    # Scores fill an ending with numbers, so it has to be the same number every time.
    for place, numbers in these[0].numbers.items():
        for number in numbers:
            is_in_all = all(number in ending.numbers.get(place, ()) for ending in these)
            if is_in_all and not any(number in other.numbers.get(place, ()) for other in others):
                return True
    # A program may pick one of several sentences.
    said = [{*ending.words, *ending.lines} for ending in these]
    counts = Counter(text for texts in said for text in texts)
    common = {text for text, count in counts.items() if count >= _FEWEST_GAMES}
    own = common.difference(*({*other.words, *other.lines} for other in others))
    return all(texts & own for texts in said)


def _seat_named(ending: _Ending, known: list[_Ending]) -> int | None:
    """Return the one seat that `ending` names where all the `known` endings name their winner."""
    if len({game.winners[0] for game in known}) < _FEWEST_DIFFERENT_WINNERS:
        return None
    for place, numbers in ending.numbers.items():
        # The players may be numbered from 0 or from 1.
        for first in (0, 1):
            if all(game.numbers.get(place) == {str(first + game.winners[0])} for game in known):
                seats = range(ending.player.seats)
                return next((seat for seat in seats if numbers == {str(first + seat)}), None)
    return None


def _block_with_wrong_winner(outs: list[_Ending], blocks: list[_Ending]) -> _Ending | None:
    """Return a block that names a loser where the games won by going out name the winner."""
    for block in blocks:
        seat = _seat_named(block, outs)
        # Whoever goes out also lays the last tile, so the number may mean only that.
        if seat not in (None, block.winners[0], block.table.moves[-1].seat):
            return block
    return None


def _tie_with_one_winner(blocks: list[_Ending], ties: list[_Ending]) -> _Ending | None:
    """Return a tie that ends like any other block, with one number where the winner's goes."""
    usual_words = {word for block in blocks for word in block.words}
    usual_places = {place for block in blocks for place in block.numbers}
    for tie in ties:
        is_usual = tie.words <= usual_words and set(tie.numbers) <= usual_places
        if is_usual and _seat_named(tie, blocks) in tie.winners:
            return tie
    return None
