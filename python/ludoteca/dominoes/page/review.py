"""The screen that goes through the person's mistakes, one game at a time.

Judging a whole game would hold up a tap. So each request judges one more decision, and the state
keeps the findings.
"""

from typing import Any

from ludoteca.dominoes import Move
from ludoteca.dominoes.commentary import advice, narration
from ludoteca.dominoes.page import felt
from ludoteca.dominoes.reviewing import decisions
from ludoteca.dominoes.session import YOU, Session
from ludoteca.ui.exchange import Later, Reply
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.widgets import box, button, card, joined, notice
from ludoteca.values import Evaluation


def show(session: Session, state: dict[str, Any]) -> Reply:
    """Show the review of the game whose number is in the state, or how far the judging has got."""
    words, match = session.words, session.match
    games = [session.game] if match is None else match.games
    first = 1 if session.to_review is match else len(games)
    numbers = range(first, len(games) + 1)
    number = state.get("game") or numbers[0]
    choices = list(decisions(games[number - 1], YOU))
    findings = state.get("findings", [])
    if "findings" in state and len(findings) < len(choices):
        mistake = advice.mistake_in(choices[len(findings)])
        findings = [*findings, mistake and [mistake.played, mistake.best]]

    title = words("page_dominoes_review")
    if match is not None:
        title += f" · {words('review_game', game=number)}"
    shown = [box("top", tag("h1", title), felt.back_button(words, "primary"))]
    if len(numbers) > 1:
        shown.append(box("row", *(_game_button(session, other, number) for other in numbers)))
    state = {"screen": "review", "game": number, "findings": findings}
    if len(findings) < len(choices):
        progress = tag("progress", value=len(findings), max=len(choices))
        shown.append(tag("label", words("page_dominoes_judging"), progress))
        return Reply(state=state, html=joined(*shown), later=Later("show", 0))

    mistakes = [
        advice.Misplay(choice, *map(_evaluation, found))
        for choice, found in zip(choices, findings, strict=True)
        if found
    ]
    count = advice.count_mistakes(session.seating, YOU, len(choices), len(mistakes))
    about = f"{words('review_title')} {advice.about_estimates(words, games[0])}"
    cards = box("mistakes", *(_describe(session, mistake) for mistake in mistakes))
    html = joined(*shown, notice(count), cards, box("quiet", about, element="p"))
    return Reply(state=state, html=html, announcement=count, first_control="back")


def _evaluation(fields: list[Any]) -> Evaluation:
    """Return an evaluation that has been through JSON, which makes lists of its tuples."""
    ((low, high), end), chance, points, exact = fields
    return Evaluation(Move((low, high), end), chance, points, exact)


def _game_button(session: Session, number: int, current: int) -> Markup:
    return button(
        session.words("review_game", game=number),
        "go",
        {"screen": "review", "game": number},
        id=f"game-{number}",
        aria_expanded="true" if number == current else "false",
    )


def _describe(session: Session, mistake: advice.Misplay) -> Markup:
    """Return what the person saw, what they played, and what was better."""
    words, seating, before = session.words, session.seating, mistake.decision.before
    table = felt.table(words, before, offered=[mistake.best.move.end])
    hand = felt.small_tiles(words, before.view().hand)
    played, better, notes = advice.explain_mistake(seating, mistake)
    return card(
        words("review_play", number=mistake.decision.number),
        felt.line_of(narration.game_score(seating, before)),
        felt.draw(seating, before, table),
        box("held", tag("span", words("your_hand")), hand),
        box("move played", felt.upright(mistake.played.move.tile), played, element="p"),
        box("move better", felt.upright(mistake.best.move.tile), better, element="p"),
        *(box("quiet", note, element="p") for note in notes),
    )
