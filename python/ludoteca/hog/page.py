"""The place where people play Hog.

The state holds the `opponent`, the `seed` and the number of `dice` in each turn, from which the
game is played again for every request. `panel` names what is open under the table, and
`is_choosing` is True while an opponent is chosen for the next game.
"""

from typing import Any

from ludoteca.hog import HogGame
from ludoteca.hog.commentary import (
    REVIEW_HEADINGS,
    JudgedTurn,
    announce_roll,
    announce_winner,
    explain_turn,
    is_best,
    judge_choices,
    preview_no_dice,
    review_row,
    state_rules,
    sum_up,
    turns_with_positions,
)
from ludoteca.hog.session import OPPONENTS, RuleKeywords, Session, named_opponent
from ludoteca.ui.exchange import Later, Reply, Request
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.pips import INK, RED, body, face
from ludoteca.ui.widgets import box, button, card, choices, form, joined, submit
from ludoteca.words import Words

# Long enough to see one's own dice land before the bot's fall.
_BOT_MILLISECONDS = 1100

_DIE = 24


def answer(request: Request) -> Reply:
    """Start a game, play a turn or open a panel, and show the table."""
    state, words, action = request.state, request.words, request.action
    if action == "start":
        state = {"opponent": request.fields["opponent"], "seed": HogGame().seed, "dice": []}
    elif action in ("choose", "resume") and state:
        state["is_choosing"] = action == "choose"
    elif action == "panel" and state:
        name = request.fields["name"]
        state["panel"] = None if state.get("panel") == name else name
    if not state or state.get("is_choosing"):
        focus = "title" if action == "choose" else None
        return Reply(state=state, html=_welcome(state, words), focus=focus, first_control="start")

    session = _replay(state, words)
    game = session.game
    if action == "bot":
        session.roll_for_bot()
    elif action == "roll":
        session.roll_for_person(request.fields["dice"])
    has_new_roll = len(game.history) > len(state["dice"])
    state["dice"] = [len(turn.dice) for turn in game.history]
    said = _last_turn_in_words(session) if has_new_roll else []
    if game.is_over:
        said.append(announce_winner(session))

    table = _felt(session, has_new_roll=has_new_roll)
    return Reply(
        state=state,
        html=joined(
            box("unseen", words("page_hog"), element="h1", id="title", tabindex=-1),
            table,
            *_beside_table(state, session),
        ),
        announcement=" ".join(said),
        focus={"start": "title", "resume": "title", "panel": state.get("panel")}.get(action),
        first_control="result" if game.is_over else f"dice-{_dice_chosen_last(session)}",
        later=Later("bot", _BOT_MILLISECONDS) if session.is_bots_turn else None,
    )


def _replay(state: dict[str, Any], words: Words) -> Session:
    game = HogGame(seed=state["seed"])
    for dice in state["dice"]:
        game.roll(dice)
    rules = RuleKeywords(goal=game.goal, bonus=game.bonus, zero_dice=game.zero_dice)
    return Session(game, named_opponent(state["opponent"], rules, words), words)


def _dice_chosen_last(session: Session) -> int:
    """Return a person's latest choice, so that the keyboard comes back to it after the bot."""
    turns = [turn for turn in session.game.history if not session.is_bot(turn.player)]
    return len(turns[-1].dice) if turns else 0


def _welcome(state: dict[str, Any], words: Words) -> Markup:
    options = {name: words(key) for name, key in OPPONENTS.items()}
    chosen = state.get("opponent", "easy")
    start = [submit(words("page_hog_start"), id="start")]
    if state:
        start.append(button(words("page_hog_resume"), "resume", id="resume"))
    return joined(
        box(
            "card",
            _emblem(),
            tag("h1", words("page_hog"), id="title", tabindex=-1),
            tag("p", words("page_hog_about")),
            form(
                "start",
                choices(words("ask_opponent"), "opponent", options, chosen),
                box("row", *start),
            ),
        ),
        _rules(HogGame(), words),
    )


def _beside_table(state: dict[str, Any], session: Session) -> list[Markup]:
    """Return the controls, and then the review or the panel that is open."""
    game, words = session.game, session.words
    if game.is_over:
        fields = {"opponent": state["opponent"]}
        again = button(words("page_hog_again"), "start", fields, kind="primary", id="again")
        other = button(words("page_hog_other_opponent"), "choose", id="choose")
        return _review(session, box("row tools", again, other))
    tools = [
        button(
            words(label),
            "panel",
            {"name": name},
            id=f"show-{name}",
            aria_expanded="true" if state.get("panel") == name else "false",
            aria_keyshortcuts=key,
        )
        for name, label, key in [("odds", "page_hog_odds", "?"), ("rules", "page_hog_rules", "r")]
    ]
    tools.append(button(words("page_hog_new"), "choose", id="choose"))
    parts = [box("card", *_picker(session), box("row tools", *tools))]
    if state.get("panel") == "rules":
        parts.append(_rules(game, words))
    elif state.get("panel") == "odds":
        parts.append(_odds(session))
    return parts


def _felt(session: Session, *, has_new_roll: bool) -> Markup:
    """Return the table. If it `has_new_roll`, the last turn's dice fall."""
    game, words = session.game, session.words
    latest = {turn.player: (turn, position) for turn, position in turns_with_positions(game)}
    seats = []
    for seat, name in enumerate(session.names):
        kind, shown = "seat", []
        if seat in latest:
            turn, position = latest[seat]
            why = " ".join(explain_turn(game, turn, position, words))
            roll = tag("strong", announce_roll(session, turn))
            shown = [_dice(turn.dice, words), tag("p", roll, " ", why)]
            if has_new_roll and seat == game.history[-1].player:
                kind += " rolled"
        if seat in (game.current_player, game.winner):
            kind += " current"
        seats.append(box(kind, *_score(game, seat, name, words), box("turn", *shown)))
    return box("hog-table", *seats)


def _last_turn_in_words(session: Session) -> list[str]:
    """Return the sentences that tell of the last turn to someone who cannot see it."""
    game, words = session.game, session.words
    turn, position = turns_with_positions(game)[-1]
    sentences = [announce_roll(session, turn)]
    if turn.dice:
        sentences.append(_faces_in_words(turn.dice, words))
    return [
        *sentences,
        *explain_turn(game, turn, position, words),
        words("page_hog_total", total=turn.total),
    ]


def _emblem() -> Markup:
    """Return some dice, for the screen that starts a game."""
    dice = [_die(number, place) for place, number in enumerate([6, 4, 5, 1, 3])]
    return box("emblem dice", *dice, aria_hidden="true")


def _score(game: HogGame, seat: int, name: str, words: Words) -> list[Markup]:
    score = game.scores[seat]
    line = [tag("h2", name)]
    if seat in (game.current_player, game.winner):
        line.append(box("badge", words("page_hog_won" if game.is_over else "page_hog_to_roll")))
    line.append(box("score", tag("strong", score), f" / {game.goal}"))
    filled = tag("div", style=f"width:{min(1, score / game.goal):.0%}")
    return [box("who", *line), box("track", filled)]


def _dice(numbers: list[int], words: Words) -> Markup:
    if not numbers:
        return Markup()
    dice = [_die(number, place) for place, number in enumerate(numbers)]
    return box("dice", *dice, role="img", aria_label=_faces_in_words(numbers, words))


def _faces_in_words(numbers: list[int], words: Words) -> str:
    return words("page_hog_faces", faces=[str(number) for number in numbers])


def _die(number: int, place: int) -> Markup:
    """Draw one die. Its `place` in the row sets when it falls."""
    centre = _DIE / 2
    pips = face(number, centre, centre, _DIE, RED if number == 1 else INK)
    shape = body(centre, centre, _DIE, _DIE)
    return tag("svg", shape, pips, viewBox=f"0 0 {_DIE} {_DIE}", style=f"--place:{place}")


def _picker(session: Session) -> list[Markup]:
    """Return a button for each number of dice. They wait in their places while the bot plays."""
    game, words = session.game, session.words
    seat = game.current_player or 0
    is_person = not session.is_bots_turn
    # The solver has a chance for each choice that the rules allow.
    allowed = range(len(session.opponent.best.win_chances(0, 0)))
    buttons = [
        button(
            str(dice),
            "roll",
            {"dice": dice},
            is_enabled=is_person,
            id=f"dice-{dice}",
            aria_label=words("page_hog_roll", dice=dice),
            aria_keyshortcuts=dice if dice < 10 else "x",
        )
        for dice in allowed
    ]
    question = words("page_hog_ask", name=session.names[seat])
    if session.opponent.bot is not None:
        question = words("page_hog_ask_you" if is_person else "page_hog_bots_turn")
    preview = " ".join(preview_no_dice(session)) if is_person else ""
    return [
        tag("h2", question, id="question"),
        box("picker", *buttons, role="group", aria_labelledby="question"),
        box("quiet preview", preview, element="p"),
        box("quiet shortcuts", words("page_hog_keys"), element="p"),
    ]


def _rules(game: HogGame, words: Words) -> Markup:
    """Return the rules of this game."""
    items = [tag("li", rule) for rule in state_rules(game, words)]
    return card(words("page_hog_rules"), tag("ul", *items), id="rules", tabindex=-1)


def _odds(session: Session) -> Markup:
    """Return the exact chance of winning with each number of dice."""
    words = session.words
    if session.is_bots_turn:
        return card(words("page_hog_odds"), tag("p", words("page_hog_bots_turn")), id="odds")
    chances = session.chances()
    rows = [
        tag(
            "tr",
            tag("th", words("page_hog_dice", dice=dice), scope="row"),
            tag("td", words.format_field(chance, ".2%")),
            tag("td", box("track", tag("div", style=f"width:{chance:.1%}"))),
            tag("td", words("best") if is_best(chance, chances) else ""),
            **{"class": "best" if is_best(chance, chances) else ""},
        )
        for dice, chance in enumerate(chances)
    ]
    about = box("quiet", words("hog_chances", against=session.opponent.against), element="p")
    return card(words("page_hog_odds"), about, tag("table", *rows), id="odds", tabindex=-1)


def _review(session: Session, controls: Markup) -> list[Markup]:
    """Return the result with these `controls`, and each person's choices beside the best ones."""
    words = session.words
    people = session.people
    choices = judge_choices(session)
    verdicts = [tag("p", sentence) for sentence in sum_up(choices, people, words)]
    winner = announce_winner(session)
    result = card(winner, box("verdicts", *verdicts), controls, id="result", tabindex=-1)
    # A phone has no room for the column of names, so each person has a table.
    titles = tag("tr", *(tag("th", words(key), scope="col") for key in REVIEW_HEADINGS[1:]))
    tables = []
    for seat, name in people.items():
        rows = [_review_row(choice, people, words) for choice in choices if choice.seat == seat]
        tables.append(tag("table", tag("caption", name), titles, *rows))
    about = box("quiet", words("hog_review", against=session.opponent.against), element="p")
    return [result, card(words("page_hog_review"), box("scrolls", *tables), about, id="review")]


def _review_row(choice: JudgedTurn, people: dict[int, str], words: Words) -> Markup:
    cells = [tag("td", cell) for cell in review_row(choice, people, words)[1:]]
    return box("costly" if choice.loss else "", *cells, element="tr")
