"""The place where one person plays dominoes against bots.

Its state holds the console's `save`, and the `screen` that is open, with what that screen needs.
"""

from dataclasses import replace
from typing import Any

from ludoteca.dominoes import Move
from ludoteca.dominoes.commentary import narration
from ludoteca.dominoes.page import board, menu, review
from ludoteca.dominoes.session import (
    DEFAULT_FILE,
    YOU,
    Session,
    moves_to_offer,
)
from ludoteca.ui.exchange import Download, Later, Reply, Request


def answer(request: Request) -> Reply:
    """Carry out the action, and show the screen that is then open."""
    state, action = request.state, request.action
    session = Session.from_save(state["save"], request.words) if "save" in state else None
    if action in ("start", "open", "replace"):
        return _begin(request, session)
    if session is None:
        return menu.show(request.words, None)

    if action == "go":
        state = {"screen": request.fields["screen"], "game": request.fields.get("game")}
    if state.get("screen") == "review":
        reply = review.show(session, state)
    elif state.get("screen") == "rules":
        reply = menu.show_rules(session)
    elif state.get("screen") == "menu":
        reply = menu.show(request.words, session)
    else:
        reply = _at_the_table(request, session, state)
    if action == "go":
        reply = replace(reply, focus="main")
    if action == "download":
        reply = replace(reply, download=Download(DEFAULT_FILE, session.to_save()))
    return _with_save(reply, session)


def _begin(request: Request, old: Session | None) -> Reply:
    """Start a new game or open a saved one, but ask first if that would lose an unfinished one."""
    if request.action == "replace":
        save = request.state.get("waiting") or request.state["save"]
    else:
        save = menu.chosen_save(request)
        if old is not None and old.is_worth_keeping:
            return _with_save(menu.ask_to_replace(request.words, save), old)
    session = Session.from_save(save, request.words)
    return _with_save(replace(board.show(session), focus="main"), session)


def _at_the_table(request: Request, session: Session, state: dict[str, Any]) -> Reply:
    """Make a move, or take one back. An action whose moment has passed changes nothing."""
    action, game = request.action, session.game
    events_before = len(game.history)
    has_hint = state.get("has_hint", False)
    if action == "hint" and not has_hint:
        # With many tiles still hidden the expert needs a moment, so the tap is answered first.
        thinking = board.show(session, news=[session.words("page_dominoes_thinking")])
        return replace(thinking, announcement="", later=Later("advise", 0))
    if action in ("hint", "advise"):
        return board.show(session, has_hint=action == "advise")
    if action == "play" and game.current_player == YOU:
        low, high = request.fields["tile"]
        if "end" in request.fields:
            moves = [Move((low, high), request.fields["end"])]
        else:
            moves = moves_to_offer(game, (low, high))
        if len(moves) > 1:
            return board.show(session, has_hint=has_hint, offered=moves)
        game.play(moves[0])
    elif action == "bot" and session.is_bots_turn:
        game.play(session.move_of_built_in_bot())
    elif action == "undo" and session.has_played:
        news = narration.taken_back(session.seating, session.take_back(YOU))
        return board.show(session, news=news)
    elif action == "next" and game.is_over:
        session.deal_again()
        return board.show(session)
    else:
        return board.show(session, has_hint=has_hint)
    return board.show(session, first_new_event=events_before)


def _with_save(reply: Reply, session: Session) -> Reply:
    return replace(reply, state=reply.state | {"save": session.to_save()})
