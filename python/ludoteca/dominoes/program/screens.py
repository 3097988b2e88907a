"""The screens from which a teacher can decide each item that we could not."""

from collections.abc import Iterator, Mapping

from ludoteca.checker.program_report import RubricItem, Screen
from ludoteca.dominoes.program.endings import GameEnding
from ludoteca.dominoes.program.output import excerpt, lines_of
from ludoteca.dominoes.program.player import Player
from ludoteca.dominoes.program.results import Results
from ludoteca.dominoes.program.table import SeenTile
from ludoteca.dominoes.program.trial import Trial
from ludoteca.dominoes.program.views import View, has_digits
from ludoteca.words import Words

# A turn with fewer tiles than this, in the hand or on the table, shows little.
_TILES_TO_SHOW = 3


def screens_for(
    evidence: Mapping[str, bool | None], trial: Trial, results: Results
) -> list[Screen]:
    """Return the screens that bear on an unknown item. Each lists only the items still unknown."""
    screens = [
        *_endings(results, trial.words),
        *_rules_unseen(trial, results),
        *_turns(trial),
        *_after_the_game(trial),
        *_bad_entries(trial),
    ]
    for screen in screens:
        screen["items"] = [item for item in screen["items"] if evidence[item] is None]
    return [screen for screen in screens if screen["items"]]


def true_result(ending: GameEnding, words: Words) -> str:
    """Return who won and why, with the players numbered from 1."""
    result = ending.result
    if result.tie:
        key = "screen_tie"
    elif result.blocked:
        key = "screen_block_won" if ending.has_person_won else "screen_block_lost"
    else:
        key = "screen_won" if ending.has_person_won else "screen_lost"
    winners = [str(seat + 1) for seat in result.winners]
    truth = words(key, winners=winners, pips=[str(pips) for pips in result.pips])
    if ending.player.first_table:
        truth = f"{words('screen_second_game')} {truth}"
    return f"{truth} {words('screen_our_seat', seat=ending.person + 1)}"


def _screen(items: list[RubricItem], truth: str, player: Player, lines: list[str]) -> Screen:
    return Screen(
        items=items, truth=truth, text=excerpt(lines), seed=player.seed, players=player.players
    )


def _endings(results: Results, words: Words) -> Iterator[Screen]:
    """Yield a won and a lost game of each kind. One that we could not read is the best to show."""
    endings = results.endings
    items: list[RubricItem] = ["announces_result", "keeps_rules"]
    if not results.says_who_won:
        kinds = [endings.outs, endings.blocks, endings.ties]
    else:
        # Only what we could not read is left to decide.
        kinds = [[tie for tie in endings.ties if tie not in results.right]]
        kinds.append(results.doubtful_second_games)
    for kind in kinds:
        for has_won in (True, False):
            games = [ending for ending in kind if ending.has_person_won == has_won]
            games = [ending for ending in games if ending not in results.right] or games
            if games:
                # With more players, more of them could be named by mistake.
                ending = max(games, key=lambda game: game.player.seats)
                yield _screen(items, true_result(ending, words), ending.player, ending.screen)


def _rules_unseen(trial: Trial, results: Results) -> Iterator[Screen]:
    """Yield the end of a game that we lost track of, and the start of one if its seats are odd."""
    words = trial.words
    if trial.unfollowed:
        game = trial.unfollowed[0]
        truth = " ".join(filter(None, [words("screen_unfollowed"), game.detail]))
        items: list[RubricItem] = ["keeps_rules"]
        if not results.endings.all:
            items.append("announces_result")
        yield _screen(items, truth, game.player, game.player.output.last_lines())
    if trial.finished and not trial.is_seating_known:
        player = trial.finished[0]
        truth = words("screen_seats", seats=player.seats, own=len(player.own_seats))
        yield _screen(["keeps_rules"], truth, player, lines_of("".join(player.output.pages[0])))


def _turns(trial: Trial) -> Iterator[Screen]:
    """Yield one of our turns. One whose tiles we could not find is the best to show."""
    turns = [(player, view) for player in trial.finished for view in player.views]
    if turns:
        player, view = max(turns, key=lambda turn: _worth_of_showing(turn[1]))
        hand, table = _written(view.hand, trial.words), _written(view.line, trial.words)
        truth = trial.words("screen_turn", hand=hand, table=table or "-")
        items: list[RubricItem] = ["shows_hand", "shows_table", "visual"]
        yield _screen(items, truth, player, lines_of(view.since_our_choice))


def _worth_of_showing(view: View) -> tuple[int, bool]:
    unread = sum(not has_digits(view.since_our_choice, tiles) for tiles in (view.hand, view.line))
    return unread, min(len(view.hand), len(view.line)) >= _TILES_TO_SHOW


def _written(tiles: list[SeenTile], words: Words) -> str:
    return " ".join(words.format_field(tile, "tile") for tile in tiles)


def _after_the_game(trial: Trial) -> Iterator[Screen]:
    if player := trial.unclear_second_game:
        truth = trial.words("screen_again", answer=player.again)
        yield _screen(["plays_again"], truth, player, player.output.last_lines())


def _bad_entries(trial: Trial) -> Iterator[Screen]:
    for player in trial.unclear_bad_entries[:1]:
        truth = trial.words("screen_bad_entry")
        yield _screen(["checks_input"], truth, player, player.output.last_lines())
