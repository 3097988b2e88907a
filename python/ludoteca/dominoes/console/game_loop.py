"""The loop that plays dominoes at one keyboard, for people and bots."""

from collections.abc import Sequence
from contextlib import suppress

from ludoteca.dominoes import Bot, DominoGame, Move, Rules
from ludoteca.dominoes.console import prompt, review, saving
from ludoteca.dominoes.console.options import bot_named
from ludoteca.dominoes.console.prompt import MovePrompt
from ludoteca.dominoes.console.saving import SaveFile
from ludoteca.dominoes.console.screen import Screen, show_ending
from ludoteca.dominoes.session import PERSON, SeatHolder, Session
from ludoteca.errors import EntryError
from ludoteca.ui.terminal import Terminal, yes_or_no
from ludoteca.values import Tile
from ludoteca.words import Words

_REVIEW_ENTRIES = ("3", "r", "review", "revisar", "revisão", "revisao")


class GameLoop:
    """Games or matches that the same players play one after another.

    If there is a `save_file`, it is written after each move.
    """

    def __init__(
        self, terminal: Terminal, session: Session, save_file: SaveFile | None = None
    ) -> None:
        self.terminal = terminal
        self.session = session
        self.seating = session.seating
        self.save_file = save_file

    def play(self) -> None:
        """Play until the people want no more games. However they leave, offer to save.

        Quitting then raises EOFError, and Ctrl-C raises KeyboardInterrupt.
        """
        try:
            if self.save_file is not None:
                self._warn_if_a_bot_cannot_be_saved()
            wants_more = self._play_game(is_first=True)
            while wants_more:
                self.session.deal_again()
                wants_more = self._play_game(is_first=False)
        except EOFError:
            self._offer_to_save()
            raise
        except KeyboardInterrupt:
            # The terminal has written ^C, and is still on that line.
            self.terminal.show()
            self._offer_to_save()
            raise
        self._offer_to_save()

    def _play_game(self, *, is_first: bool) -> bool:
        """Play the current game, and return whether the people want another."""
        screen = Screen(self.terminal, self.seating, self.session.game, self.session.match)
        self._save()
        screen.show_title(with_instructions=is_first)
        while True:
            try:
                self._play_to_the_end(screen)
                return self._ask_to_continue()
            except prompt.UndoRequest as request:
                plays = self.session.take_back(request.seat)
                self._save()
                screen.show_taken_back(plays)

    def _play_to_the_end(self, screen: Screen) -> None:
        while (seat := self.session.game.current_player) is not None:
            self.session.game.play(self._choose_move(seat, screen))
            self._save()
            screen.show_new_events()
        show_ending(screen)

    def _choose_move(self, seat: int, screen: Screen) -> Move | Tile:
        player = self.session.players[seat]
        if player == PERSON:
            return self._ask_person(seat, screen)
        if callable(player):
            from ludoteca.dominoes.console import own_bot

            try:
                return own_bot.choose_move(player, self.session.game, self.terminal.words)
            except EntryError as error:
                self.terminal.write(error.message(self.terminal.words.lang), "yellow")
                self.terminal.say("expert_steps_in", name=self.seating.names[seat])
        return self.session.move_of_built_in_bot()

    def _ask_person(self, seat: int, screen: Screen) -> Move:
        """Ask for a move. If people share the keyboard, hide the hand before and after."""
        terminal = self.terminal
        is_shared = len(self.seating.seats_of_people) > 1
        if is_shared:
            self._pass_the_keyboard(seat)
        try:
            screen.show_position()
            return MovePrompt(screen).ask()
        finally:
            if is_shared:
                terminal.clear()

    def _pass_the_keyboard(self, seat: int) -> None:
        """Wait for the next person. Until then, whoever played last may take that play back."""
        question = self.terminal.words("pass_the_keyboard", name=self.seating.names[seat])

        def read(entry: str) -> str:
            if prompt.asks_for_undo(entry):
                raise prompt.undo_request(self.session.game, self.seating)
            return entry

        self.terminal.ask(question, read)

    def _ask_to_continue(self) -> bool:
        """Ask whether to play another game. The answer may also ask for a review, or an undo."""

        def read(entry: str) -> bool | None:
            if prompt.asks_for_undo(entry):
                raise prompt.undo_request(self.session.game, self.seating)
            if entry.lower() in _REVIEW_ENTRIES:
                review.show(self.terminal, self.seating, self.session.to_review)
                return None
            try:
                return yes_or_no(entry)
            except EntryError:
                raise EntryError("type_yes_no_or_review") from None

        words = self.terminal.words
        question = words("play_again" if self.session.game_or_match.is_over else "next_game")
        return self.terminal.ask(words("yes_no_or_review", question=question), read)

    def _save(self) -> None:
        if self.save_file is not None:
            self.save_file.write(self.session)

    def _offer_to_save(self) -> None:
        """Offer to save an unfinished game, or say where it is saved already."""
        if self.session.game_or_match.is_over:
            return
        # Ctrl-C may have come just after a move, or another run may have taken the file.
        self._save()
        if not self.terminal.is_interactive:
            return
        path = self.save_file.path if self.save_file else saving.offer(self.terminal, self.session)
        if path is not None:
            self.terminal.say("saved_in", path=str(path))
            self._warn_if_a_bot_cannot_be_saved()

    def _warn_if_a_bot_cannot_be_saved(self) -> None:
        if any(callable(player) for player in self.session.players):
            self.terminal.say("save_holds_no_bot")


def play_against(
    opponents: Sequence[SeatHolder], rules: Rules, seed: int | None, lang: str | None
) -> DominoGame:
    """Play a session for `dominoes.play`, and return its last game."""
    players = [PERSON, *map(_checked_opponent, opponents)]
    game = DominoGame(len(players), seed=seed, rules=rules)
    words = Words(lang)
    session = Session(game, players, words)
    with suppress(EOFError):
        GameLoop(Terminal(words), session).play()
    return session.game


def _checked_opponent(opponent: SeatHolder) -> SeatHolder:
    """Return a function as it is, and a level or a name as the name of a built-in bot."""
    if callable(opponent):
        return opponent
    if not isinstance(opponent, str):
        raise TypeError(f"expected a bot's name or a function, not {type(opponent).__name__}")
    return Bot(bot_named(opponent)).name
