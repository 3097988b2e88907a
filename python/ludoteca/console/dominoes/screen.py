"""What people see of a game while it lasts. A hand is shown only from its own seat's View."""

from itertools import groupby

from ludoteca._core import DOMINO_GAMES
from ludoteca.console import drawing
from ludoteca.console.dominoes.seats import Company
from ludoteca.console.terminal import Terminal
from ludoteca.dominoes import DominoGame, Event, Match, Rules, View


class Screen:
    """One game, from its deal to its last play."""

    def __init__(
        self, terminal: Terminal, company: Company, game: DominoGame, match: Match | None
    ) -> None:
        self.terminal, self.company, self.game, self.match = terminal, company, game, match
        self.told = len(game.history)
        drew = any(event.kind == "draw" for event in game.history)
        self.has_boneyard = game.rules.draw and (drew or bool(game.boneyard))

    def open(self) -> None:
        """Say what is being played, and who starts."""
        terminal, rules, levels = self.terminal, self.game.rules, self.company.levels()
        name = next((it for it in DOMINO_GAMES if Rules.named(it) == rules), None)
        title = terminal.words(f"game_{name or 'assignment'}")
        key = "dominoes_title" if levels else "dominoes_title_no_bots"
        terminal.show()
        terminal.say(key, style="bold cyan", game=title, players=self.game.players, levels=levels)
        if name is None:
            choices = ["draw"] * self.has_boneyard + ["block"] * (not rules.draw)
            choices += [rules.opening, rules.scoring]
            choices += ["spinner"] * rules.spinner + ["teams"] * rules.teams
            terminal.say(
                "house_rules", rules=". ".join(terminal.words(f"choice_{it}") for it in choices)
            )
        if self.match is not None and self.match.stake > 1 and not self.game.is_over:
            terminal.say("stake_is_up", style="bold yellow", stake=self.match.stake)
        if not self.told:
            self.say_of(self.game.starter, "starts")

    def show_position(self, view: View) -> None:
        """The table, the score, the others' counts, and this seat's hand."""
        terminal, words, names = self.terminal, self.terminal.words, self.company.names
        self.show_table()
        self.show_match()
        self.show_points()
        piles = [
            it
            for at, it in enumerate(zip(names, view.hand_sizes, strict=True))
            if at != view.player
        ]
        if self.has_boneyard or view.boneyard_size:
            pile = "boneyard" if self.has_boneyard else "out_of_play"
            piles.append((words(pile), view.boneyard_size))
        terminal.flow([words("holds", name=name, tiles=tiles) for name, tiles in piles])
        key = "your_hand" if view.player == self.company.you else "hand_of"
        terminal.say(key, style="bold", name=names[view.player])
        playable = {move.tile for move in view.legal_moves()}
        terminal.show(*drawing.hand(view.hand, playable, terminal.width))

    def show_table(self) -> None:
        """The open ends, and the tiles."""
        terminal, ends = self.terminal, self.game.open_ends
        terminal.show()
        if not self.game.table:
            terminal.say("table_is_empty", style="bold")
            return
        terminal.say("table", style="bold", ends=[str(number) for number in ends.values()])
        terminal.show(*drawing.table(self.game, terminal.width))

    def show_match(self) -> None:
        """The match's score, if there is a match."""
        if (match := self.match) is not None:
            words = self.terminal.words
            title = words("match_score", target=match.target, game=match.game_number)
            is_raised = match.stake > 1 and not self.game.is_over
            stake = [words("stake", stake=match.stake)] * is_raised
            self.terminal.flow([title, *self.company.score(match.scores), *stake])

    def show_points(self) -> None:
        """This game's score, if plays can score."""
        if self.game.rules.scoring == "fives":
            title = self.terminal.words("game_score")
            self.terminal.flow([title, *self.company.score(self.game.scores)])

    def narrate(self) -> None:
        """Announce each play, draw and pass since the last call."""
        history = self.game.history
        for (seat, kind), run in groupby(history[self.told :], lambda it: (it.player, it.kind)):
            self._announce(seat, kind, list(run))
        self.told = len(history)

    def say_of(self, seat: int, verb: str, **details: object) -> None:
        """Say what a seat does. Only "You" is told which tiles were drawn."""
        who = "you" if seat == self.company.you else "other"
        self.terminal.say(f"{who}_{verb}", style="", name=self.company.names[seat], **details)

    def _announce(self, seat: int, kind: str, events: list[Event]) -> None:
        words = self.terminal.words
        if kind == "draw":
            tiles = [words.format_field(it.tile, "tile") for it in events]
            self.say_of(seat, "draws", count=len(events), tiles=tiles)
        for event in events:
            if kind == "pass":
                self.say_of(seat, "passes")
            elif kind == "play":
                verb = "leads" if len(self.game.table) == 1 else "plays"
                scoring = words("and_scores", points=event.points) if event.points else ""
                self.say_of(seat, verb, tile=event.tile, end=event.end, scoring=scoring)
