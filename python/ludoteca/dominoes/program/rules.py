"""The rules that show only over a whole game, or over many: turns, draws and seats."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from ludoteca.dominoes.program.player import Player
from ludoteca.dominoes.program.table import SeenTable

# What holds in this many games, and fails in none, is no accident.
_ENOUGH_GAMES = 12


class Breach(NamedTuple):
    """A rule was broken just before this `move`, as the message with this `key` says."""

    move: int
    key: str


class Finding(NamedTuple):
    """A `player`'s game shows what the message with this `key` says."""

    player: Player
    key: str


def broken_turn(table: SeenTable) -> Breach | None:
    """Return the first turn that breaks a rule, in the order of play that explains most of them.

    Any order will do, since many programs shuffle the seats.
    """
    breaches = []
    for others in permutations(range(1, len(table.hands))):
        breach = _first_breach(table, [0, *others])
        if breach is None:
            return None
        breaches.append(breach)
    return max(breaches)


def orders_of_play(table: SeenTable) -> list[list[int]]:
    """Return each order of the seats, from the one who starts, that explains every turn."""
    starter = table.moves[0].seat
    orders = [list(order) for order in permutations(range(len(table.hands))) if order[0] == starter]
    return [order for order in orders if _first_breach(table, order) is None]


def _first_breach(table: SeenTable, order: list[int]) -> Breach | None:
    for number, move in enumerate(table.moves[1:], 1):
        previous = table.moves[number - 1].seat
        if move.follows_needless_draw:
            return Breach(number, "program_needless_draw")
        if previous is None or move.seat is None:
            continue
        waiting = (order * 2)[order.index(previous) + 1 :]
        passed = waiting[: waiting.index(move.seat)]
        if move.could_play.intersection(passed):
            return Breach(number, "program_lost_turn")
        if passed and table.last_draw > number:
            return Breach(number, "program_early_pass")
    return None


def wrong_seating(players: Sequence[Player]) -> Finding | None:
    """Return what is wrong with the number of seats, or with who plays them."""
    if len(players) < _ENOUGH_GAMES:
        return None
    # With one seat more than we typed, the question may have been about opponents.
    asked = [player for player in players if player.talk.has_said_players]
    asked = [player for player in asked if player.seats != player.players + 1]
    for player in asked:
        others = {other.players for other in asked if other.seats == player.seats}
        if player.seats != player.players and len(others) > 1:
            return Finding(player, "program_wrong_seats")
    if all(len(player.own_seats) > 1 for player in players):
        return Finding(players[0], "program_no_computer")
    if not any(player.talk.asked_in_play for player in players):
        return Finding(players[0], "program_no_person")
    return None


def is_seating_known(players: Sequence[Player]) -> bool:
    """Return whether we chose the number of players, and played just one of them."""
    return (
        len(players) >= _ENOUGH_GAMES
        and len({player.seats for player in players}) > 1
        and max(len(player.own_seats) for player in players) == 1
    )


def has_fixed_starter(players: Sequence[Player]) -> bool:
    """Return whether the same seat laid the first tile of every game."""
    openings = [player.table for player in players if player.table and player.table.moves]
    # A program may place the opening tile itself, and then we do not see whose it was.
    starters = [table.moves[0].seat for table in openings if len(table.moves) == len(table.line)]
    return len(starters) >= _ENOUGH_GAMES and len(set(starters)) == 1 and None not in starters
