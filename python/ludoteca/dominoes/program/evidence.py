"""What all the games of a trial show, for each item of the rubric."""

from typing import NamedTuple

from ludoteca.checker.program_report import EVIDENCE
from ludoteca.dominoes.program import rules, views
from ludoteca.dominoes.program.endings import announces_result
from ludoteca.dominoes.program.player import Player
from ludoteca.dominoes.program.table import pips
from ludoteca.dominoes.program.trial import PlayedGame, Trial
from ludoteca.words import Words

# The stand-in for a missing module prints nothing, so it may hide any of these.
_ON_THE_SCREEN = ("shows_hand", "shows_table", "announces_result", "visual")


class Weighed(NamedTuple):
    """Each item of the rubric as True, False or None, and the game that shows a fault, if any."""

    evidence: dict[str, bool | None]
    notes: list[str]
    faulty: PlayedGame | None


def weigh(trial: Trial) -> Weighed:
    """Return what the games show when they are taken together."""
    words, missing, notes = trial.words, trial.program.missing, []
    faulty = next((game for game in trial.games if game.status == "faulty"), None)
    followed = [player for player in trial.finished if player.table and player.table.is_followed]
    evidence = _seen_in_play(trial)

    evidence["announces_result"], wrong_result = announces_result(followed)
    if wrong_result and not missing and not faulty:
        faulty = PlayedGame(
            "faulty", wrong_result.player, "wrong_ending", _say(wrong_result, words)
        )

    seating = rules.wrong_seating(followed) if trial.has_played else None
    if seating and _may_be_our_choice(seating, trial):
        notes.append(words("program_maybe_our_choice", detail=_say(seating, words)))
    elif seating:
        faulty = faulty or PlayedGame("faulty", seating.player, "broken_rule", _say(seating, words))

    if faulty and faulty.fault in ("illegal_tile", "wrong_ending", "broken_rule"):
        evidence["keeps_rules"] = False
    elif not faulty and not seating and trial.has_played and len(followed) == len(trial.finished):
        evidence["keeps_rules"] = True if rules.is_seating_known(followed) else None

    if rules.has_fixed_starter(followed):
        notes.append(words("program_fixed_starter"))
    if missing and not all(evidence[item] for item in _ON_THE_SCREEN):
        evidence |= {item: evidence[item] or None for item in _ON_THE_SCREEN}
        notes.append(
            words("program_missing_modules", modules=", ".join(map(repr, sorted(missing))))
        )
    return Weighed(evidence, notes, faulty)


def _seen_in_play(trial: Trial) -> dict[str, bool | None]:
    # In an unclear game, the hand that we had in mind may not have been the person's.
    players: list[Player] = [game.player for game in trial.games if game.status != "unclear"]
    seen = [view for player in players for view in player.views]
    printed = "".join("".join(page) for game in trial.games for page in game.player.output.pages)
    evidence: dict[str, bool | None] = dict.fromkeys(EVIDENCE)
    return evidence | {
        "shows_hand": views.shows([(view.since_our_choice, view.hand) for view in seen]),
        "shows_table": views.shows([(view.since_our_choice, view.line) for view in seen]),
        "plays_again": trial.plays_again,
        "checks_input": trial.checks_input,
        "visual": trial.program.has_colour_library or views.is_visual(printed, seen),
    }


def _may_be_our_choice(finding: rules.Finding, trial: Trial) -> bool:
    return finding.player.talk.had_options or trial.program.lacks_other_module


def _say(finding: rules.Finding, words: Words) -> str:
    player = finding.player
    hands = player.table.hands if player.table else []
    totals = ", ".join(str(pips(hand)) for hand in hands)
    return words(finding.key, players=player.players, seats=player.seats, pips=totals)
