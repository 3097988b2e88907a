"""How a game ended, and why."""

from ludoteca.console.dominoes.screen import Screen
from ludoteca.dominoes import Result


def show(screen: Screen) -> None:
    """Turn every hand up, and give the game's result and the match's."""
    terminal, game, result = screen.terminal, screen.game, screen.game.result
    if result is None:
        return
    screen.show_table()
    if result.blocked:
        terminal.say("blocked")
    else:
        finish = terminal.words(f"finish_{result.finish}") if result.finish else ""
        verb = "finishes" if finish else "goes_out"
        screen.say_of(game.hands.index([]), verb, finish=finish)
    for name, hand, pips in zip(screen.company.names, game.hands, result.pips, strict=True):
        tiles = " ".join(terminal.words.format_field(tile, "tile") for tile in hand)
        terminal.say("pips_left", name=name, pips=pips, tiles=tiles)
    if result.blocked:
        _explain_block(screen, result.pips)
    if game.rules.scoring == "fives":
        _judge_by_scores(screen, result)
    elif result.tie and game.rules.teams:
        terminal.say("pairs_tie", style="bold yellow")
    else:
        stake = 1 if screen.match is None else screen.match.stake
        if stake > 1 and result.points:
            terminal.say("times_the_stake", points=result.points, stake=stake)
        outcome = "tie" if result.tie else "win"
        _announce(screen, outcome, result.winners, points=result.points * stake)
    screen.show_match()
    if screen.match is not None and screen.match.is_over:
        _announce(screen, "match", screen.match.winners)


def _explain_block(screen: Screen, pips: list[int]) -> None:
    """Between lone players, the list of hands has said it all."""
    terminal, company = screen.terminal, screen.company
    if not company.teams:
        return
    if screen.game.rules.block == "player":
        names = [name for name, held in zip(company.names, pips, strict=True) if held == min(pips)]
        terminal.say("lightest_hand", names=names, pips=min(pips))
    else:
        sums = [f"{pips[a]} + {pips[b]} = {pips[a] + pips[b]}" for a, b in company.sides]
        terminal.flow([terminal.words("pips_by_pair"), *company.score(sums)])


def _judge_by_scores(screen: Screen, result: Result) -> None:
    """Under fives, the side that ends the game may still lose it."""
    company, scores = screen.company, screen.game.scores
    if result.points:
        side = company.side_name(result.winners)
        screen.terminal.say("end_points", side=side, points=result.points)
    screen.show_points()
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    outcome = "win" if winners in company.sides else "level"
    _announce(screen, outcome, winners, points=max(scores))


def _announce(screen: Screen, outcome: str, winners: list[int], points: int = 0) -> None:
    """Worded for a lone person who is among the winners or is not, or for a shared keyboard."""
    company = screen.company
    if company.you is None:
        stance, colour = "told", ""
    elif company.you in winners:
        stance, colour = "yours", "green" if winners in company.sides else "yellow"
    else:
        stance, colour = "theirs", "red"
    screen.terminal.say(
        f"{outcome}_{stance}",
        style=f"bold {colour}",
        names=[company.names[seat] for seat in winners],
        winners=len(winners),
        points=points,
    )
