"""Mistakes that show when many endings are compared, even if we cannot read their words.

A pattern never shows that an ending is right, as "won" and "lost" may be swapped in all of them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from ludoteca.dominoes.program.endings import FEWEST_GAMES, NUMBER, Endings, GameEnding, words_of

_FEWEST_DIFFERENT_WINNERS = 3


class _Place(NamedTuple):
    """Where a number stands: the words of its line, and how many numbers come before it there."""

    words: frozenset[str]
    position: int


def always_ends_the_same(endings: list[GameEnding]) -> bool:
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
    wins = sum(ending.has_person_won for ending in whole)
    return len(texts) == 1 and min(wins, len(whole) - wins) >= FEWEST_GAMES


def blocks_follow_their_winner(endings: Endings) -> bool:
    """Return whether something in the blocks' endings changes with the true winner."""
    # A program may speak of the person, or number the players by seat or from the one who starts.
    outcomes = [_person_won, _first_seat_won, _starter_won]
    return any(_separates(endings.blocks, outcome) for outcome in outcomes)


def block_with_wrong_winner(endings: Endings) -> GameEnding | None:
    """Return a block that treats a loser as the other games treat the player who went out."""
    if blocks_follow_their_winner(endings):
        return None
    for block in endings.blocks:
        seat = _seat_named(block, endings.outs)
        # Whoever goes out also lays the last tile, so the number may mean only that.
        if seat not in (None, block.result.winners[0], block.table.moves[-1].seat):
            return block
    return _block_given_to_most_pips(endings)


def tie_with_one_winner(endings: Endings) -> GameEnding | None:
    """Return a tie that ends like any other block, with one number where the winner's goes."""
    usual_places = {place for block in endings.blocks for place in _numbers(block)}
    for tie in endings.ties:
        is_usual = ends_like_a_block(tie, endings) and set(_numbers(tie)) <= usual_places
        if is_usual and _seat_named(tie, endings.blocks) in tie.result.winners:
            return tie
    return None


def ends_like_a_block(tie: GameEnding, endings: Endings) -> bool:
    """Return whether the tie has no kind of line that the blocks with one winner lack."""
    usual = {words_of(line) for block in endings.blocks for line in block.lines}
    return all(words_of(line) in usual for line in tie.lines)


def _block_given_to_most_pips(endings: Endings) -> GameEnding | None:
    """Return a block if some line comes just when the person goes out or has the most pips."""
    heaviest = [it for it in endings.blocks if it.result.pips[it.person] == max(it.result.pips)]
    lighter = [block for block in endings.blocks if block not in heaviest]
    won = [out for out in endings.outs if out.has_person_won]
    lost = [out for out in endings.outs if not out.has_person_won]
    if min(len(heaviest), len(lighter), len(won), len(lost)) < FEWEST_GAMES:
        return None
    these, others = won + heaviest, lost + lighter
    if _have_a_line_of_their_own(these, others) or _have_a_line_of_their_own(others, these):
        return heaviest[0]
    return None


def _have_a_line_of_their_own(these: list[GameEnding], others: list[GameEnding]) -> bool:
    in_all = set(these[0].lines).intersection(*(ending.lines for ending in these))
    return bool(in_all.difference(*(other.lines for other in others)))


def _person_won(ending: GameEnding) -> bool:
    return ending.has_person_won


def _first_seat_won(ending: GameEnding) -> bool:
    return 0 in ending.result.winners


def _starter_won(ending: GameEnding) -> bool:
    return ending.table.moves[0].seat in ending.result.winners


def _separates(endings: list[GameEnding], outcome: Callable[[GameEnding], bool]) -> bool:
    """Return whether the games with one outcome say something that the others never say."""
    won = [ending for ending in endings if outcome(ending)]
    lost = [ending for ending in endings if not outcome(ending)]
    if min(len(won), len(lost)) < FEWEST_GAMES:
        return False
    return _stands_apart(won, lost) or _stands_apart(lost, won)


def _stands_apart(these: list[GameEnding], others: list[GameEnding]) -> bool:
    # Scores fill an ending with numbers, so it has to be the same number every time.
    in_all = _placed_numbers(these[0]).intersection(*map(_placed_numbers, these))
    if in_all.difference(*map(_placed_numbers, others)):
        return True
    # A program may pick one of several sentences.
    said = [_lines_and_words(ending) for ending in these]
    counts = Counter(text for texts in said for text in texts)
    common = {text for text, count in counts.items() if count >= FEWEST_GAMES}
    own = common.difference(*map(_lines_and_words, others))
    return all(texts & own for texts in said)


def _lines_and_words(ending: GameEnding) -> set[str]:
    return set(ending.lines).union(*map(words_of, ending.lines))


def _placed_numbers(ending: GameEnding) -> set[tuple[_Place, str]]:
    return {(place, number) for place, numbers in _numbers(ending).items() for number in numbers}


def _numbers(ending: GameEnding) -> dict[_Place, set[str]]:
    numbers = defaultdict(set)
    for line in ending.lines:
        words = words_of(line)
        for position, number in enumerate(NUMBER.findall(line)):
            numbers[_Place(words, position)].add(number)
    return dict(numbers)


def _seat_named(ending: GameEnding, known: list[GameEnding]) -> int | None:
    """Return the one seat that `ending` names where all the `known` endings name their winner."""
    if len({game.result.winners[0] for game in known}) < _FEWEST_DIFFERENT_WINNERS:
        return None
    for place, numbers in _numbers(ending).items():
        # The players may be numbered from 0 or from 1.
        for first in (0, 1):
            if all(_names_its_winner(game, place, first) for game in known):
                seats = range(ending.player.seats)
                return next((seat for seat in seats if numbers == {str(first + seat)}), None)
    return None


def _names_its_winner(ending: GameEnding, place: _Place, first: int) -> bool:
    return _numbers(ending).get(place) == {str(first + ending.result.winners[0])}
