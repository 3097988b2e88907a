"""The rules of the game that is being played, as sentences."""

from ludoteca.dominoes import DominoGame, Match, Rules
from ludoteca.dominoes.reviewing import as_dealt
from ludoteca.words import Words

_TILES_KEYS = {"double_six": "rules_double_six", "double_nine": "rules_double_nine"}
_OPENING_KEYS = {"any": "rules_opening_any", "highest_double": "rules_opening_highest_double"}
_BLOCK_KEYS = {"side": "rules_block_by_side", "player": "rules_block_by_player"}
_POINTS_KEYS = {
    "opponents": "rules_points_opponents",
    "all": "rules_points_all",
    "batida": "rules_points_batida",
    "fives": "rules_points_fives",
}


def sections(words: Words, game: DominoGame, match: Match | None) -> dict[str, list[str]]:
    """Return the rules under each heading, in the order in which a player meets them."""
    dealt = as_dealt(game)
    simples, carroca, la_e_lo, cruzada = game.rules.finishes
    details = {
        "tiles": len(dealt.hands[0]),
        "left_over": len(dealt.boneyard),
        "target": None if match is None else match.target,
        "simples": simples,
        "carroca": carroca,
        "la_e_lo": la_e_lo,
        "cruzada": cruzada,
    }
    play, points = _rules_of_play(dealt, match), _rules_of_points(game.rules, match)
    return {
        words("rules_of_play"): [words(key, **details) for key in play],
        words("rules_of_points"): [words(key, **details) for key in points],
    }


def _rules_of_play(dealt: DominoGame, match: Match | None) -> list[str]:
    """Return the keys of the messages that say how a game is played, from its deal to its end."""
    rules = dealt.rules
    keys = ["rules_teams"] if rules.teams else []
    keys.append(_TILES_KEYS[rules.tiles])
    if dealt.boneyard:
        keys.append("rules_boneyard" if rules.draw else "rules_out_of_play")
    keys.append(_OPENING_KEYS[rules.opening])
    if match is not None:
        keys.append("rules_later_openings")
    keys.append("rules_turn")
    keys.append("rules_draw" if rules.draw and dealt.boneyard else "rules_pass")
    if rules.spinner:
        keys.append("rules_spinner")
    return keys


def _rules_of_points(rules: Rules, match: Match | None) -> list[str]:
    """Return the keys of the messages that say who wins, and how many points."""
    if rules.scoring == "fives":
        keys = ["rules_fives"]
    else:
        keys = ["rules_going_out_in_teams" if rules.teams else "rules_going_out"]
    keys.append(_BLOCK_KEYS[rules.block] if rules.teams else "rules_block")
    keys.append(_POINTS_KEYS[rules.scoring])
    if match is not None:
        if rules.scoring == "batida":
            keys.append("rules_stake")
        keys.append("rules_match")
    return keys
