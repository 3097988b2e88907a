"""The screen on which a game is played: the score, the table, the news, the hand and the tools."""

from collections.abc import Sequence
from functools import lru_cache

from ludoteca.dominoes import DominoGame, Move, Result
from ludoteca.dominoes.commentary import advice, ending, narration
from ludoteca.dominoes.commentary.ending import summarise
from ludoteca.dominoes.page import felt
from ludoteca.dominoes.session import YOU, Session
from ludoteca.ui.exchange import Later, Reply
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.widgets import box, button, card, joined
from ludoteca.values import Tile
from ludoteca.words import Words

_MILLISECONDS_FOR_A_BOT = 1000

_KEYS = "1234567890"
# On a phone, more tiles than this lie on their sides, in rows.
_MOST_UPRIGHT = 7


def show(
    session: Session,
    *,
    has_hint: bool = False,
    offered: Sequence[Move] = (),
    news: list[str] | None = None,
    first_new_event: int | None = None,
) -> Reply:
    """Show the game. The `offered` moves are those of a tile that is waiting for its end.

    `news` takes the place of the latest plays. After a move, `first_new_event` is its index in the
    game's history.
    """
    words, seating, game = session.words, session.seating, session.game
    is_your_turn = game.current_player == YOU
    hint = _hint(session.to_save(), words.lang) if has_hint and is_your_turn else None
    hinted = hint.move if hint else None
    news = news or _latest_news(session)
    said, just_laid = news, None
    if first_new_event is not None:
        said = [sentence for _, sentence in narration.events(seating, game, first_new_event)]
        just_laid = game.history[first_new_event].tile
    your_turn = [words("page_dominoes_your_turn")] if is_your_turn else []
    said = said + your_turn

    below = Markup("")
    if game.result is not None:
        status, own, verdict = _ending(session, game.result)
        said, below = said + verdict, _match_summary(session)
    else:
        own = _hand(words, game, offered[0].tile if offered else None, hinted)
        status = _news(news, your_turn)
    if hint is not None:
        said, status = [hint.headline, *hint.worths, *hint.notes], _advice(hint)
    if offered:
        said = [words("page_dominoes_which_end", tile=offered[0].tile)]
        status = _ends(words, game, offered, hinted)

    new = narration.tiles_laid_since(game, [YOU]) | ({just_laid} if just_laid else set())
    table = felt.table(words, game, new, [move.end for move in offered], just_laid)
    board = box(
        "board",
        _scores(session),
        felt.draw(seating, game, table),
        box("status", status),
        own,
        _tools(session, has_hint=hint is not None),
    )
    first_control = "next" if game.is_over else None
    if is_your_turn:
        first_control = _id_of(game.legal_moves()[0].tile)
    return Reply(
        state={"has_hint": hint is not None},
        html=joined(board, below),
        announcement=" ".join(said),
        focus=f"end-{offered[0].end}" if offered else None,
        first_control=first_control,
        later=Later("bot", _MILLISECONDS_FOR_A_BOT) if session.is_bots_turn else None,
    )


# The hint stays on the screen while an end is chosen, and should not be worked out again.
@lru_cache(maxsize=1)
def _hint(save: str, lang: str) -> advice.Hint:
    words = Words(lang)
    return advice.hint(words, Session.from_save(save, words).game.view())


def _advice(hint: advice.Hint) -> Markup:
    notes = box("quiet", " ".join(hint.notes))
    text = tag("div", tag("b", hint.headline), felt.line_of(hint.worths), notes)
    return box("news hint", text, tabindex=0)


def _latest_news(session: Session) -> list[str]:
    """Return a sentence for the person's last play, and for everything since."""
    seating, game = session.seating, session.game
    events = game.history
    if not events:
        return [narration.action(seating, game.starter, "starts")]
    yours = [at for at, event in enumerate(events) if (event.player, event.kind) == (YOU, "play")]
    return [sentence for _, sentence in narration.events(seating, game, max(yours, default=0))]


def _news(news: list[str], your_turn: list[str]) -> Markup:
    *earlier, latest = news
    older = box("quiet", " ".join(earlier), " ", element="span")
    return box("news", tag("p", older, latest, " ", tag("b", *your_turn)), tabindex=0)


def _scores(session: Session) -> Markup:
    seating, game, match = session.seating, session.game, session.match
    lines = [tag("h1", narration.title(seating, game))]
    if match is not None:
        lines.append(felt.line_of(narration.match_score(seating, match)))
    if game_score := narration.game_score(seating, game):
        lines.append(felt.line_of(game_score))
    return box("scores", *lines)


def _tools(session: Session, *, has_hint: bool) -> Markup:
    words, game = session.words, session.game

    def go_to(screen: str, key: str) -> Markup:
        return button(words(key), "go", {"screen": screen}, id=screen)

    hint = button(
        words("page_dominoes_hint"),
        "hint",
        is_enabled=game.current_player == YOU,
        id="hint",
        aria_keyshortcuts="?",
        aria_expanded="true" if has_hint else "false",
    )
    undo = button(
        words("page_dominoes_undo"),
        "undo",
        is_enabled=session.has_played,
        id="undo",
        aria_keyshortcuts="u",
    )
    return box(
        "tools",
        go_to("review", "page_dominoes_review") if game.is_over else hint,
        undo,
        go_to("rules", "page_dominoes_rules"),
        go_to("menu", "page_dominoes_menu"),
    )


def _id_of(tile: Tile) -> str:
    """Return the id of the tile's button."""
    return f"tile-{tile[0]}-{tile[1]}"


def _hand(words: Words, game: DominoGame, chosen: Tile | None, hinted: Move | None) -> Markup:
    """Return the person's hand. Only the tiles that can be played now can be pressed."""
    is_your_turn = game.current_player == YOU
    playable = {move.tile for move in game.legal_moves()} if is_your_turn else set()
    buttons = []
    for index, tile in enumerate(game.view(YOU).hand):
        label, kind = words.format_field(tile, "tile"), "tile"
        if hinted is not None and hinted.tile == tile:
            label, kind = f"{label}, {words('page_dominoes_hint')}", "tile hinted"
        key = {"aria_keyshortcuts": _KEYS[index]} if index < len(_KEYS) else {}
        buttons.append(
            button(
                felt.upright(tile),
                # A second tap puts the chosen tile back.
                "show" if tile == chosen else "play",
                {"tile": tile},
                kind=kind,
                is_enabled=tile in playable,
                id=_id_of(tile),
                aria_label=label,
                aria_pressed="true" if tile == chosen else "false",
                **key,
            )
        )
    kind = "hand" + (" large" if len(buttons) > _MOST_UPRIGHT else "")
    kind += " to-play" if is_your_turn else ""
    return box(kind, *buttons, role="group", aria_label=words("your_hand"))


def _ends(words: Words, game: DominoGame, moves: Sequence[Move], hinted: Move | None) -> Markup:
    """Return a button for each end that the chosen tile fits."""
    buttons = []
    for move in moves:
        letter, number = felt.letter_of(words, move.end), game.open_ends[move.end]
        label = words(
            "page_dominoes_end", place=words(narration.PLACE_KEYS[move.end]), number=number
        )
        name = tag("span", words(felt.END_NAME_KEYS[move.end]))
        buttons.append(
            button(
                joined(tag("i", letter), tag("b", number), name),
                "play",
                {"tile": move.tile, "end": move.end},
                kind="primary hinted" if move == hinted else "primary",
                id=f"end-{move.end}",
                aria_label=label,
                aria_keyshortcuts=letter.lower(),
            )
        )
    question = words("page_dominoes_which_end", tile=moves[0].tile)
    return box("ends", tag("p", question), *buttons, role="group", aria_label=question)


def _ending(session: Session, result: Result) -> tuple[Markup, Markup, list[str]]:
    """Return the verdict with the button that goes on, the hands, and the sentences to announce."""
    words, seating, game, match = session.words, session.seating, session.game, session.match
    stake = 1 if match is None else match.stake
    verdicts = [ending.verdict_of_game(seating, game, result, stake)]
    if match is not None and match.is_over:
        verdicts.append(ending.verdict_of_match(seating, match))
    sentences = [verdict.sentence for verdict in verdicts]
    key = "page_dominoes_again" if session.game_or_match.is_over else "page_dominoes_next"
    go_on = button(words(key), "next", kind="primary", id="next")
    status = box(f"verdict {verdicts[-1].mood}", tag("p", " ".join(sentences)), go_on)

    how = ending.how_it_ended(seating, game, result)
    reasons = [how, *ending.deciding_pips(seating, game, result)]
    reasons.append(ending.about_points(seating, game, result, stake))
    hands = []
    for name, tiles, pips in zip(seating.names, game.hands, result.pips, strict=True):
        if tiles:
            held = words("pips_left", name=name, pips=pips, tiles="").strip()
            hands.append(box("held", tag("span", held), felt.small_tiles(words, tiles)))
    return status, box("hands", felt.line_of(reasons), *hands), [how, *sentences]


def _match_summary(session: Session) -> Markup:
    """Return the table of the match's games so far, or nothing if there is no match."""
    if session.match is None:
        return Markup("")
    title, columns, rows = summarise(session.seating, session.match)
    head = tag("tr", *(tag("th", column, scope="col") for column in columns))
    body = [tag("tr", *(tag("td", cell) for cell in row)) for row in rows]
    return card(title, tag("table", tag("thead", head), tag("tbody", *body)), id="summary")
