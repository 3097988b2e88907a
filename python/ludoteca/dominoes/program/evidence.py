"""What all the games of a trial show, for each item of the rubric."""

from typing import NamedTuple

from ludoteca.checker.program_report import EVIDENCE, Screen
from ludoteca.dominoes.program import rules, views
from ludoteca.dominoes.program.endings import GameEnding, read_endings
from ludoteca.dominoes.program.output import excerpt
from ludoteca.dominoes.program.results import Results
from ludoteca.dominoes.program.screens import screens_for, true_result
from ludoteca.dominoes.program.trial import PlayedGame, Trial
from ludoteca.words import Words

# The stand-in for a missing module prints nothing, so it may hide any of these.
_ON_THE_SCREEN = ("shows_hand", "shows_table", "announces_result", "visual")
# If that module does more than colour the text, it may also be the one that reads the keyboard.
_AT_THE_KEYBOARD = ("plays_again", "checks_input")
_FAULTS_OF_RULES = ("illegal_tile", "wrong_ending", "broken_rule")


class Weighed(NamedTuple):
    """Each item of the rubric as True, False or None, and the game that shows a fault, if any."""

    evidence: dict[str, bool | None]
    notes: list[str]
    screens: list[Screen]
    faulty: PlayedGame | None


def weigh(trial: Trial) -> Weighed:
    """Return what the games show when they are taken together."""
    second_games = [game.player for game in trial.second_games if game.status == "finished"]
    results = Results(read_endings(trial.followed, second_games))
    # Without a module, we may not have seen all that an ending says.
    wrong_ending = None if trial.program.missing else results.wrong_ending()
    faulty = _first_fault(trial, wrong_ending)
    evidence = _seen_in_play(trial) | {
        "announces_result": False if wrong_ending else results.says_who_won,
        "keeps_rules": _keeps_rules(trial, results, faulty),
    }
    for item in _hidden_by_missing_modules(trial):
        if evidence[item] is False:
            evidence[item] = None
    # A fault settles the concept, so nothing is left to decide.
    screens = [] if faulty else screens_for(evidence, trial, results)
    notes = _notes(trial, evidence)
    if not faulty and trial.has_played and not results.has_seen_ties:
        notes.append(trial.words("program_no_tie", games=len(trial.games)))
    return Weighed(evidence, notes, screens, faulty)


def _first_fault(trial: Trial, wrong_ending: GameEnding | None) -> PlayedGame | None:
    for game in trial.games:
        if game.status == "faulty":
            return game
    if wrong_ending:
        return _game_with_wrong_result(wrong_ending, trial.words)
    seating = _wrong_seating(trial)
    if seating and not _may_be_our_choice(seating, trial):
        return PlayedGame("faulty", seating.player, "broken_rule", _say(seating, trial.words))
    return None


def _game_with_wrong_result(ending: GameEnding, words: Words) -> PlayedGame:
    if ending.result.tie:
        key = "program_tie"
    else:
        key = "program_block_winner" if ending.result.blocked else "program_wrong_winner"
    detail = f"{words(key)} {true_result(ending, words)}"
    return PlayedGame("faulty", ending.player, "wrong_ending", detail, excerpt(ending.screen))


def _keeps_rules(trial: Trial, results: Results, faulty: PlayedGame | None) -> bool | None:
    """Return True only if we saw every rule kept, from the deal to the winner."""
    if faulty:
        return False if faulty.fault in _FAULTS_OF_RULES else None
    has_seen_all = not trial.unfollowed and trial.is_seating_known and results.is_always_right
    return True if has_seen_all else None


def _seen_in_play(trial: Trial) -> dict[str, bool | None]:
    # In an unclear game, the hand that we had in mind may not have been the person's.
    players = [game.player for game in trial.games if game.status != "unclear"]
    seen = [view for player in players for view in player.views]
    printed = "".join("".join(page) for game in trial.games for page in game.player.output.pages)
    return dict.fromkeys(EVIDENCE) | {
        "shows_hand": views.shows([(view.since_our_choice, view.hand) for view in seen]),
        "shows_table": views.shows([(view.since_our_choice, view.line) for view in seen]),
        "plays_again": trial.plays_again,
        "checks_input": trial.checks_input,
        "visual": trial.program.has_colour_library or views.is_visual(printed, seen),
    }


def _hidden_by_missing_modules(trial: Trial) -> tuple[str, ...]:
    if trial.program.lacks_other_module:
        return _ON_THE_SCREEN + _AT_THE_KEYBOARD
    return _ON_THE_SCREEN if trial.program.missing else ()


def _notes(trial: Trial, evidence: dict[str, bool | None]) -> list[str]:
    words, missing, notes = trial.words, trial.program.missing, []
    seating = _wrong_seating(trial)
    if seating and _may_be_our_choice(seating, trial):
        notes.append(words("program_maybe_our_choice", detail=_say(seating, words)))
    if rules.has_fixed_starter(trial.followed):
        notes.append(words("program_fixed_starter"))
    if missing and None in evidence.values():
        modules = ", ".join(map(repr, sorted(missing)))
        notes.append(words("program_missing_modules", modules=modules))
    return notes


def _wrong_seating(trial: Trial) -> rules.Finding | None:
    return rules.wrong_seating(trial.followed) if trial.has_played else None


def _may_be_our_choice(finding: rules.Finding, trial: Trial) -> bool:
    return finding.player.talk.had_options or trial.program.lacks_other_module


def _say(finding: rules.Finding, words: Words) -> str:
    return words(finding.key, players=finding.player.players, seats=finding.player.seats)
