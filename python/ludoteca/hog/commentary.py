"""What is said at a table of Hog: the rules, each turn's points, and the review.

The points and the totals come from the engine's Turn. This file only shows where they came from.
"""

from collections.abc import Mapping, Sequence
from math import isqrt
from typing import NamedTuple

from ludoteca.hog import HogGame, Turn, hog_gcd
from ludoteca.hog.pictures import LEAST_COST, describe_turn
from ludoteca.hog.session import Session
from ludoteca.words import Words

# The keys of the titles over review_row()'s cells.
REVIEW_HEADINGS = [
    "hog_review_who",
    "hog_review_turn",
    "hog_review_score",
    "hog_review_dice",
    "hog_review_best",
    "hog_review_chance",
    "hog_review_loss",
]


class RuleKeys(NamedTuple):
    """The keys of a rule's messages: its `choice` in the menu, the `rule`, and `why` it scored."""

    choice: str
    rule: str
    why: str


RULE_KEYS = {
    "boar_brawl": RuleKeys("choice_boar_brawl", "hog_rule_boar_brawl", "hog_why_boar_brawl"),
    "pig_tail": RuleKeys("choice_pig_tail", "hog_rule_pig_tail", "hog_why_pig_tail"),
    "sus_fuss": RuleKeys("choice_sus_fuss", "hog_rule_sus_fuss", "hog_why_sus_fuss"),
    "fuzzy_factors": RuleKeys(
        "choice_fuzzy_factors", "hog_rule_fuzzy_factors", "hog_why_fuzzy_factors"
    ),
    "square_swine": RuleKeys(
        "choice_square_swine", "hog_rule_square_swine", "hog_why_square_swine"
    ),
}


def state_rules(game: HogGame, words: Words) -> list[str]:
    """Return a sentence for each rule of this game."""
    rules = [
        words("hog_rule_goal", goal=game.goal),
        words("hog_rule_sow_sad"),
        words(RULE_KEYS[game.zero_dice].rule),
    ]
    if game.bonus is not None:
        rules.append(words(RULE_KEYS[game.bonus].rule))
    return rules


def turns_with_positions(game: HogGame) -> list[tuple[Turn, tuple[int, int]]]:
    """Return each turn so far, with its player's score and the opponent's before it."""
    turns = []
    scores = [0, 0]
    for turn in game.history:
        turns.append((turn, (scores[turn.player], scores[1 - turn.player])))
        scores[turn.player] = turn.total
    return turns


def announce_roll(session: Session, turn: Turn) -> str:
    """Return a sentence that says who rolled how many dice."""
    is_yours = session.opponent.bot is not None and not session.is_bot(turn.player)
    key = "hog_you_roll" if is_yours else "hog_rolls"
    return session.words(key, name=session.names[turn.player], dice=len(turn.dice))


def announce_winner(session: Session) -> str:
    """Return a sentence that says who won a finished game."""
    winner, scores = session.game.winner or 0, session.game.scores
    if session.opponent.bot is None:
        key = "hog_winner"
    elif session.is_bot(winner):
        key = "hog_you_lose"
    else:
        key = "hog_you_win"
    return session.words(key, name=session.names[winner], high=max(scores), low=min(scores))


def preview_no_dice(session: Session) -> list[str]:
    """Return what rolling no dice would give, and then why, by trying it in a copy of the game."""
    game, position, words = session.game, session.position, session.words
    turn = game.copy().roll(0)
    result = words("hog_no_dice_gives", score=position[0], total=turn.total)
    return [result, *explain_turn(game, turn, position, words)]


def explain_turn(game: HogGame, turn: Turn, position: tuple[int, int], words: Words) -> list[str]:
    """Return a sentence on the turn's points, and another if the bonus rule added to them.

    `position` is the player's score and the opponent's, before the turn.
    """
    if turn.dice:
        lines = [describe_turn(turn, words)[0]]
    else:
        lines = [_explain_no_dice(game.zero_dice, position, turn.points, words)]
    if turn.bonus:
        lines.append(_explain_bonus(turn, words))
    return lines


def _explain_no_dice(rule: str, position: tuple[int, int], points: int, words: Words) -> str:
    score, opponent_score = position
    tens = opponent_score // 10 % 10
    ones = score % 10 if rule == "boar_brawl" else opponent_score % 10
    key = RULE_KEYS[rule].why
    # The usual working would say that 3 times 0 is 1.
    if rule == "boar_brawl" and tens == ones:
        key = "hog_why_boar_brawl_least"
    return words(
        key,
        score=score,
        opponent_score=opponent_score,
        tens=tens,
        ones=ones,
        high=max(tens, ones),
        low=min(tens, ones),
        points=points,
    )


def _explain_bonus(turn: Turn, words: Words) -> str:
    rule, before = turn.rules[-1], turn.total - turn.bonus
    factors = [str(number) for number in range(1, before + 1) if before % number == 0]
    # Each rule's sentence takes the facts that it needs from these.
    return words(
        RULE_KEYS[rule].why,
        before=before,
        bonus=turn.bonus,
        total=turn.total,
        factors=factors,
        count=len(factors),
        divisor=hog_gcd(before, 100),
        root=isqrt(before),
    )


class JudgedTurn(NamedTuple):
    """One turn of a person's. `loss` is the chance of winning that it gave away."""

    seat: int
    number: int
    position: tuple[int, int]
    dice: int
    best_dice: int
    best_chance: float
    loss: float


def is_best(chance: float, chances: Sequence[float]) -> bool:
    """Return whether this chance of winning is the best. Equal chances may differ by rounding."""
    return max(chances) - chance <= LEAST_COST


def judge_choices(session: Session) -> list[JudgedTurn]:
    """Return the people's turns, each beside the best choice against this opponent."""
    best, choices = session.opponent.best, []
    for index, (turn, position) in enumerate(turns_with_positions(session.game)):
        seat, dice = turn.player, len(turn.dice)
        if session.is_bot(seat):
            continue
        chances = best.win_chances(*position)
        best_dice = dice if is_best(chances[dice], chances) else best(*position)
        loss = chances[best_dice] - chances[dice]
        number = index // 2 + 1
        choices.append(
            JudgedTurn(seat, number, position, dice, best_dice, chances[best_dice], loss)
        )
    return choices


def review_row(choice: JudgedTurn, names: Mapping[int, str], words: Words) -> list[str]:
    """Return the cells of the choice's row in the review."""
    score, opponent_score = choice.position
    return [
        names[choice.seat],
        str(choice.number),
        words("hog_two_scores", score=score, opponent_score=opponent_score),
        str(choice.dice),
        str(choice.best_dice),
        words.format_field(choice.best_chance, ".2%"),
        words.format_field(choice.loss, ".2%") if choice.loss else "-",
    ]


def sum_up(choices: Sequence[JudgedTurn], names: Mapping[int, str], words: Words) -> list[str]:
    """Return a sentence on how well each person chose."""
    sentences = []
    for seat, name in names.items():
        own = [choice for choice in choices if choice.seat == seat]
        # The first player may win before the second has had a turn.
        if not own:
            continue
        worst = max(own, key=lambda choice: choice.loss)
        right = sum(choice.loss == 0 for choice in own)
        key = "hog_review_all_best" if worst.loss == 0 else "hog_review_sum"
        sentences.append(words(key, name=name, right=right, turns=len(own), worst=worst.number))
    return sentences
