"""What the person sees of a game of dominoes. Until it ends, all of that comes from their View."""

from itertools import groupby

from ludoteca.console import drawing
from ludoteca.console.terminal import Terminal
from ludoteca.dominoes import DominoGame, Event, Match, Result, Rules

PERSON = 0


class Screen:
    """One game, from its deal to its result."""

    def __init__(self, terminal: Terminal, game: DominoGame, match: Match | None) -> None:
        self.terminal, self.game, self.match = terminal, game, match
        self.told = len(game.history)
        words = terminal.words
        self.names = [words("You"), *(f"Bot {seat}" for seat in range(1, game.players))]
        if game.rules.teams:
            self.names[2] = words("partner", name=self.names[2])

    def open(self, opponents: list[str]) -> None:
        """Say what is being played, and who starts."""
        terminal, rules = self.terminal, self.game.rules
        terminal.show()
        levels = list(dict.fromkeys(opponents))
        terminal.say("dominoes_title", style="bold cyan", players=self.game.players, levels=levels)
        if rules != Rules():
            choices = ["draw" if rules.draw else "block", rules.opening, rules.scoring]
            choices += ["teams"] * rules.teams
            terminal.say(
                "house_rules", rules=". ".join(terminal.words(f"choice_{it}") for it in choices)
            )
        if self.match is not None:
            self._show_match(self.match)
        if not self.told:
            self._say_of(self.game.starter, "starts")

    def show_position(self) -> None:
        """The table, the others' counts, and the person's hand."""
        terminal, view = self.terminal, self.game.view(PERSON)
        self._show_table()
        counts = [
            terminal.words("holds", name=name, tiles=tiles)
            for name, tiles in zip(self.names[1:], view.hand_sizes[1:], strict=True)
        ]
        pile = "boneyard" if view.rules.draw else "out_of_play"
        counts.append(terminal.words("holds", name=terminal.words(pile), tiles=view.boneyard_size))
        terminal.show(*_flow(counts, terminal.width))
        terminal.say("your_hand", style="bold")
        playable = {move.tile for move in view.legal_moves()}
        terminal.show(*drawing.hand(view.hand, playable, terminal.width))

    def narrate(self) -> None:
        """Announce each play, draw and pass since the last call."""
        history = self.game.view(PERSON).history
        for (seat, kind), run in groupby(history[self.told :], lambda it: (it.player, it.kind)):
            self._announce(seat, kind, list(run))
        self.told = len(history)

    def close(self) -> None:
        """Turn every hand up, and give the result."""
        terminal, result = self.terminal, self.game.result
        if result is None:
            return
        self._show_table()
        if result.blocked:
            terminal.say("blocked")
        else:
            self._say_of(self.game.hands.index([]), "goes_out")
        for name, hand, pips in zip(self.names, self.game.hands, result.pips, strict=True):
            tiles = " ".join(terminal.words.format_field(tile, "tile") for tile in hand)
            terminal.say("pips_left", name=name, pips=pips, tiles=tiles)
        self._give_result(result)
        if self.match is not None:
            self._show_match(self.match)

    def _give_result(self, result: Result) -> None:
        names = [self.names[seat] for seat in result.winners]
        if PERSON not in result.winners:
            key, style = "you_lose_to_a_tie" if result.tie else "you_lose", "bold red"
        else:
            key, style = ("tie", "bold yellow") if result.tie else ("you_win", "bold green")
        self.terminal.say(key, style=style, names=names, winners=len(names), points=result.points)

    def _show_match(self, match: Match) -> None:
        scores = [f"{name} {score}" for name, score in zip(self.names, match.scores, strict=True)]
        self.terminal.say("match_score", target=match.target, game=match.game_number, scores=scores)
        if match.is_over:
            names = [self.names[seat] for seat in match.winners]
            key = "you_win_match" if PERSON in match.winners else "you_lose_match"
            self.terminal.say(key, style="bold", names=names)

    def _show_table(self) -> None:
        self.terminal.show()
        if self.game.ends is None:
            self.terminal.say("table_is_empty", style="bold")
        else:
            left, right = self.game.ends
            self.terminal.say("table", style="bold", left=left, right=right)
            self.terminal.show(*drawing.table(self.game, self.terminal.width))

    def _announce(self, seat: int, kind: str, events: list[Event]) -> None:
        if kind == "draw":
            tiles = [self.terminal.words.format_field(it.tile, "tile") for it in events if it.tile]
            self._say_of(seat, "draws", count=len(events), tiles=tiles)
        for event in events:
            if kind == "pass":
                self._say_of(seat, "passes")
            elif kind == "play":
                verb = "leads" if len(self.game.table) == 1 else "plays"
                self._say_of(seat, verb, tile=event.tile, end=event.end)

    def _say_of(self, seat: int, verb: str, **details: object) -> None:
        who = "you" if seat == PERSON else "bot"
        self.terminal.say(f"{who}_{verb}", style="", name=self.names[seat], **details)


def _flow(parts: list[str], width: int) -> list[str]:
    """The parts on as few lines as they fit, none of them split."""
    lines = parts[:1]
    for part in parts[1:]:
        joined = f"{lines[-1]} · {part}"
        lines[-1:] = [joined] if len(joined) <= width else [lines[-1], part]
    return lines
