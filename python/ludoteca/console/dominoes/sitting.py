"""Dominoes at one keyboard, for people and bots."""

from collections.abc import Sequence
from pathlib import Path

from ludoteca.console.dominoes import ending, own_bot, review, saving
from ludoteca.console.dominoes.saving import Playing, game_of
from ludoteca.console.dominoes.screen import Screen
from ludoteca.console.dominoes.seats import DEFAULT_BOT, PERSON, Company, Seat
from ludoteca.console.dominoes.turn import Turn
from ludoteca.console.terminal import EntryError, Terminal, next_seed, yes_or_no
from ludoteca.dominoes import Bot, DominoGame, Match, Move, Rules
from ludoteca.values import Tile

_REVIEW = ("3", "r", "review", "revisar", "revisão", "revisao")


def deal(players: int, target: int | None, seed: int | None, rules: Rules) -> Playing:
    """A game, or a match if there is a target."""
    if target is None:
        return DominoGame(players, seed=seed, rules=rules)
    return Match(players, target, seed=seed, rules=rules)


class Sitting:
    """Games or matches, one after another, saved after each move if there is a file.

    The first of the seats is a person.
    """

    def __init__(
        self, terminal: Terminal, playing: Playing, seats: Sequence[Seat], file: Path | None = None
    ) -> None:
        self.terminal, self.playing, self.seats, self.file = terminal, playing, seats, file
        self.company = Company(terminal.words, seats, teams=self.game.rules.teams)

    @property
    def match(self) -> Match | None:
        return self.playing if isinstance(self.playing, Match) else None

    @property
    def game(self) -> DominoGame:
        return game_of(self.playing)

    def play(self) -> None:
        """Until people want no more. Quitting raises EOFError."""
        if self.file is not None:
            self._say_what_a_save_lacks()
        try:
            self._play_game()
            while self._wants_more():
                self._deal_again()
                self._play_game()
        except EOFError:
            self._leave()
            raise
        self._leave()

    def _play_game(self) -> None:
        screen = Screen(self.terminal, self.company, self.game, self.match)
        self._save()
        screen.open()
        while (seat := self.game.current_player) is not None:
            self.game.play(self._choice_of(self.seats[seat], screen))
            self._save()
            screen.narrate()
        ending.show(screen)

    def _choice_of(self, seat: Seat, screen: Screen) -> Move | Tile:
        view = self.game.view()
        # Seeded by the move's number, a resumed game goes on as it would have.
        seed = next_seed((self.game.seed or 0) + len(self.game.history))
        if not isinstance(seat, str):
            try:
                return own_bot.move_of(seat, self.game, self.terminal.words)
            except EntryError as error:
                self.terminal.write(error.message(self.terminal.words.lang), "yellow")
                self.terminal.say("expert_steps_in", name=self.company.names[view.player])
                seat = DEFAULT_BOT
        if seat != PERSON:
            return Bot(seat, seed=seed)(view)
        is_shared = len(self.company.people) > 1
        if is_shared:
            name = self.company.names[view.player]
            self.terminal.ask(self.terminal.words("pass_the_keyboard", name=name), str)
        try:
            screen.show_position(view)
            return Turn(self.terminal, self.game, seed).ask()
        finally:
            if is_shared:
                self.terminal.wipe()

    def _wants_more(self) -> bool:
        def read(entry: str) -> bool | None:
            if entry.lower() in _REVIEW:
                review.show(self.terminal, self.company, self.game)
                return None
            try:
                return yes_or_no(entry)
            except EntryError:
                raise EntryError("type_yes_no_or_review") from None

        words = self.terminal.words
        question = words("play_again" if self.playing.is_over else "next_game")
        return self.terminal.ask(words("yes_no_or_review", question=question), read)

    def _deal_again(self) -> None:
        match = self.match
        if match is not None and not match.is_over:
            match.next_game()
        else:
            seed = None if self.playing.seed is None else next_seed(self.playing.seed)
            target = None if match is None else match.target
            self.playing = deal(self.game.players, target, seed, self.game.rules)

    def _save(self) -> None:
        if self.file is not None:
            saving.save(self.file, self.playing, self.seats)

    def _leave(self) -> None:
        if self.playing.is_over or not self.terminal.is_attended:
            return
        if file := self.file or saving.offer(self.terminal, self.playing, self.seats):
            self.terminal.say("saved_in", path=str(file))
            self._say_what_a_save_lacks()

    def _say_what_a_save_lacks(self) -> None:
        if not all(isinstance(seat, str) for seat in self.seats):
            self.terminal.say("save_holds_no_bot")
