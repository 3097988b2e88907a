"""The sentences that say which game this is, what each seat does, and how the game stands.

Where a function returns the parts of one line, the line should break only between them.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ludoteca._core import DOMINO_GAMES, end_counts
from ludoteca.dominoes import DominoGame, Event, Match, Rules
from ludoteca.dominoes.reviewing import as_dealt
from ludoteca.dominoes.session import Seating, plays_of
from ludoteca.values import Tile
from ludoteca.words import Words

# For each thing that a seat can do, the keys of the sentences for "You" and for anyone else.
_ACTION_KEYS = {
    "starts": ("you_starts", "other_starts"),
    "leads": ("you_leads", "other_leads"),
    "plays": ("you_plays", "other_plays"),
    "draws": ("you_draws", "other_draws"),
    "passes": ("you_passes", "other_passes"),
    "goes_out": ("you_goes_out", "other_goes_out"),
    "finishes": ("you_finishes", "other_finishes"),
    "takes_back": ("you_takes_back", "other_takes_back"),
}
PLACE_KEYS = {"left": "at_left", "right": "at_right", "up": "at_up", "down": "at_down"}
ARM_KEYS = {"up": "arm_up", "down": "arm_down"}
_GAME_KEYS = {
    "assignment": "game_assignment",
    "pernambucano": "game_pernambucano",
    "all_fives": "game_all_fives",
    "cuban": "game_cuban",
}
_OPENING_KEYS = {"any": "choice_any", "highest_double": "choice_highest_double"}
_SCORING_KEYS = {
    "opponents": "choice_opponents",
    "all": "choice_all",
    "batida": "choice_batida",
    "fives": "choice_fives",
}


def name_of_game(rules: Rules) -> str | None:
    """Return the name of the game that has exactly these rules, or None for house rules."""
    for name in DOMINO_GAMES:
        if Rules.named(name) == rules:
            return name
    return None


def title(seating: Seating, game: DominoGame) -> str:
    """Return the game's name, with the number of players and the levels of its bots."""
    words, levels = seating.words, seating.bot_levels()
    name = words(_GAME_KEYS[name_of_game(game.rules) or "assignment"])
    key = "dominoes_title" if levels else "dominoes_title_no_bots"
    return words(key, game=name, players=game.players, levels=levels)


def house_rules(words: Words, game: DominoGame) -> str:
    """Return the choices that make up the game's rules, or "" if it is a named game."""
    rules = game.rules
    if name_of_game(rules) is not None:
        return ""
    choices = []
    if not rules.draw:
        choices.append("choice_block")
    elif as_dealt(game).boneyard:
        choices.append("choice_draw")
    choices += [_OPENING_KEYS[rules.opening], _SCORING_KEYS[rules.scoring]]
    if rules.spinner:
        choices.append("choice_spinner")
    if rules.teams:
        choices.append("choice_teams")
    return words("house_rules", rules=". ".join(words(choice) for choice in choices))


def action(seating: Seating, seat: int, kind: str, **details: object) -> str:
    """Say what a seat does. Only the sentence for "You" shows which tiles were drawn."""
    yours, anothers = _ACTION_KEYS[kind]
    key = yours if seat == seating.your_seat else anothers
    return seating.words(key, name=seating.names[seat], **details)


def events(seating: Seating, game: DominoGame, start: int) -> Iterator[tuple[Event, str]]:
    """Yield each play, draw and pass with its sentence, from this index of the game's history."""
    words = seating.words
    for (seat, kind), group in groupby(game.history[start:], lambda it: (it.player, it.kind)):
        first, *others = group
        if kind == "draw":
            # Several draws in a row make one sentence.
            tiles = [words.format_field(draw.tile, "tile") for draw in (first, *others)]
            yield first, action(seating, seat, "draws", count=len(tiles), tiles=tiles)
        elif kind == "pass":
            yield first, action(seating, seat, "passes")
        else:
            verb = "leads" if first == plays_of(game)[0] else "plays"
            scoring = words("and_scores", points=first.points) if first.points else ""
            place = words(PLACE_KEYS[str(first.end)])
            yield first, action(seating, seat, verb, tile=first.tile, place=place, scoring=scoring)


def tiles_laid_since(game: DominoGame, seats: list[int]) -> set[Tile]:
    """Return the tiles that were laid since any of these seats last played."""
    tiles: set[Tile] = set()
    for play in plays_of(game):
        if play.player in seats:
            tiles.clear()
        elif play.tile is not None:
            tiles.add(play.tile)
    return tiles


def taken_back(seating: Seating, plays: list[Event]) -> list[str]:
    """Say that these plays were taken back. The first is a person's, and the rest replies."""
    own_play, *replies = plays
    sentences = [action(seating, own_play.player, "takes_back", tile=own_play.tile)]
    if replies:
        sentences.append(seating.words("replies_taken_back", replies=len(replies)))
    return sentences


def open_ends(words: Words, game: DominoGame) -> str:
    """Return the numbers that the ends show, or say that the table is empty."""
    if not game.table:
        return words("table_is_empty")
    return words("table", ends=[str(number) for number in game.open_ends.values()])


def sum_of_ends(words: Words, game: DominoGame) -> str:
    """Return what the ends add up to, with its working, or "" if that scores nothing here."""
    if game.rules.scoring != "fives" or not game.table:
        return ""
    counts, terms = end_counts(game), []
    for end, number in game.open_ends.items():
        if counts[end] == number:
            terms.append(str(number))
        elif counts[end] > number:
            # The engine has counted both halves of a double.
            terms.append(f"({number}+{number})")
    return words("sum_of_ends", terms=" + ".join(terms), total=sum(counts.values()))


def match_score(seating: Seating, match: Match) -> list[str]:
    """Return the match's target and score, and its stake if that is raised."""
    parts = [seating.words("match_score", target=match.target, game=match.game_number)]
    parts += seating.format_scores(match.scores)
    if match.stake > 1 and not match.game.is_over:
        parts.append(seating.words("stake", stake=match.stake))
    return parts


def game_score(seating: Seating, game: DominoGame) -> list[str]:
    """Return the score of this game, if its rules give points during play."""
    if game.rules.scoring != "fives":
        return []
    return [seating.words("game_score"), *seating.format_scores(game.scores)]


def left_over(words: Words, game: DominoGame) -> str:
    """Return how many tiles are in nobody's hand, or "" if the deal used them all."""
    if not as_dealt(game).boneyard:
        return ""
    pile = words("boneyard" if game.rules.draw else "out_of_play")
    return words("holds", name=pile, tiles=len(game.boneyard))


def lack(words: Words, game: DominoGame, seat: int, name: str) -> str:
    """Return the numbers that the seat passed or drew on, or "" if nothing is known."""
    numbers, has_passed = _lack_of(game, seat)
    if not numbers:
        return ""
    *others, last = [str(number) for number in numbers]
    none_of = words("none_of", others=others, last=last) if others else last
    return words("passed_on" if has_passed else "drew_on", name=name, numbers=none_of)


class _Lack(NamedTuple):
    """The numbers that a seat is known not to hold, and whether it has passed or only drawn."""

    numbers: list[int]
    has_passed: bool


def _lack_of(game: DominoGame, seat: int) -> _Lack:
    """Return what the seat's passes and draws still tell about its hand."""
    numbers: set[int] = set()
    has_passed = False
    earlier = game.copy()
    for event in reversed(game.history):
        if event.kind == "play":
            earlier.undo()
        elif event.player == seat:
            numbers.update(earlier.open_ends.values())
            if event.kind == "draw":
                # The tiles that it drew may have any number that it lacked before.
                break
            has_passed = True
    return _Lack(sorted(numbers), has_passed)
