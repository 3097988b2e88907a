"""Dominoes for one person, in seat 0, against bots."""

import re
from pathlib import Path

from ludoteca.console.dominoes import saving
from ludoteca.console.dominoes.screen import PERSON, Screen
from ludoteca.console.terminal import EntryError, Terminal, next_seed, whole_number
from ludoteca.dominoes import Bot, DominoGame, Event, Match, Move, Rules
from ludoteca.values import End, Tile

_TYPED_TILE = re.compile(r"[\[(]?\s*([0-9])\s*[-–|,/:x ]\s*([0-9])\s*[\])]?")
_ENDS: dict[str, End] = {
    **dict.fromkeys(["1", "l", "left", "e", "esquerda"], "left"),
    **dict.fromkeys(["2", "r", "right", "d", "direita"], "right"),
}


def game_of(playing: DominoGame | Match) -> DominoGame:
    """The game itself, or the match's current one."""
    return playing.game if isinstance(playing, Match) else playing


def deal(players: int, target: int | None, seed: int | None, rules: Rules) -> DominoGame | Match:
    """A game, or a match if there is a target."""
    if target is None:
        return DominoGame(players, seed=seed, rules=rules)
    return Match(players, target, seed=seed, rules=rules)


class Sitting:
    """Games or matches, one after another, saved after each move if there is a file."""

    def __init__(
        self,
        terminal: Terminal,
        playing: DominoGame | Match,
        opponents: list[str],
        file: Path | None,
    ) -> None:
        self.terminal, self.playing, self.file = terminal, playing, file
        self.opponents = opponents

    @property
    def match(self) -> Match | None:
        return self.playing if isinstance(self.playing, Match) else None

    @property
    def game(self) -> DominoGame:
        return game_of(self.playing)

    def play(self) -> None:
        """Until the person wants no more."""
        while True:
            self._play_game()
            match, words = self.match, self.terminal.words
            goes_on = match is not None and not match.is_over
            if not self.terminal.confirm(words("next_game" if goes_on else "play_again")):
                return
            if match is not None and goes_on:
                match.next_game()
            else:
                seed = None if self.playing.seed is None else next_seed(self.playing.seed)
                target = None if match is None else match.target
                self.playing = deal(self.game.players, target, seed, self.game.rules)

    def _play_game(self) -> None:
        game = self.game
        screen = Screen(self.terminal, game, self.match)
        self._save()
        screen.open(self.opponents)
        while (seat := game.current_player) is not None:
            if seat == PERSON:
                screen.show_position()
                self.terminal.ask(self.terminal.words("ask_tile"), self._read_move)
            else:
                game.play(self._choice_of(self.opponents[seat - 1]))
            self._save()
            screen.narrate()
        screen.close()

    def _save(self) -> None:
        if self.file is not None:
            saving.save(self.file, self.playing, self.opponents)

    def _choice_of(self, level: str) -> Move:
        """A bot is seeded by the move's number, so a resumed game goes on as it would have."""
        seed = next_seed((self.game.seed or 0) + len(self.game.history))
        return Bot(level, seed=seed)(self.game.view())

    def _read_move(self, entry: str) -> list[Event] | None:
        if entry == "?":
            hint = self._choice_of("expert")
            key = "hint_with_end" if self._end_matters(hint.tile) else "hint"
            self.terminal.say(key, style="cyan", tile=hint.tile, end=hint.end)
            return None
        tile = self._read_tile(entry)
        return self.game.play(tile, self._ask_end(tile) if self._end_matters(tile) else None)

    def _read_tile(self, entry: str) -> Tile:
        hand = self.game.view(PERSON).hand
        if typed := _TYPED_TILE.fullmatch(entry):
            low, high = sorted(map(int, typed.groups()))
            if (low, high) not in hand:
                raise EntryError("you_lack_tile", tile=(low, high))
            return low, high
        number = whole_number(entry)
        if number is None or not 1 <= number <= len(hand):
            raise EntryError("type_a_tile", tiles=len(hand))
        return hand[number - 1]

    def _end_matters(self, tile: Tile) -> bool:
        """Not for a last tile, which ends the game wherever it goes."""
        view = self.game.view(PERSON)
        return len(view.hand) > 1 and sum(move.tile == tile for move in view.legal_moves()) > 1

    def _ask_end(self, tile: Tile) -> End:
        def read(entry: str) -> End:
            if entry.lower() not in _ENDS:
                raise EntryError("type_an_end")
            return _ENDS[entry.lower()]

        left, right = self.game.ends or (0, 0)
        return self.terminal.ask(
            self.terminal.words("ask_end", tile=tile, left=left, right=right), read
        )
