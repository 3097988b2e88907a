"""What people see of a game. Until it ends, a hand is shown only from its own seat's View."""

from collections.abc import Collection

from rich.text import Text

from ludoteca.dominoes import DominoGame, Event, Match, Result
from ludoteca.dominoes.commentary import ending, narration
from ludoteca.dominoes.commentary.ending import summarise
from ludoteca.dominoes.console.drawing import TableDrawing, draw_hand
from ludoteca.dominoes.session import Seating
from ludoteca.ui.markup import printable
from ludoteca.ui.terminal import SCREEN_ROWS, Terminal
from ludoteca.values import Tile

# The most rows that follow the table, apart from the hands, with the question that comes next.
_ROWS_OF_RESULT = 7
_STYLES = {"won": "bold green", "lost": "bold red", "tied": "bold yellow", "told": "bold"}


class Screen:
    """The display of one game, from its deal to its last play."""

    def __init__(
        self, terminal: Terminal, seating: Seating, game: DominoGame, match: Match | None
    ) -> None:
        self.terminal = terminal
        self.seating = seating
        self.game = game
        self.match = match
        self._position = GameLines(terminal, seating, game)
        self._events_shown = len(game.history)
        # What was said since the table was last shown. It should stay in sight above the table.
        self._news: list[Text] = []

    def show_title(self, *, with_instructions: bool) -> None:
        """Say which game is being played, and who starts."""
        self.terminal.show()
        self._tell(narration.title(self.seating, self.game), "bold cyan")
        if house_rules := narration.house_rules(self.terminal.words, self.game):
            self._tell(house_rules)
        if with_instructions and not self.game.is_over:
            if self.game.rules.scoring == "fives":
                self._say("instructions_for_fives", "cyan")
            self._say("instructions", "cyan")
        if self.match is not None and self.match.stake > 1 and not self.game.is_over:
            self._say("stake_is_up", "bold yellow", stake=self.match.stake)
        if not self.game.history:
            self._tell(narration.action(self.seating, self.game.starter, "starts"))

    def show_position(self) -> None:
        """Show the table, the score, what is known of the others, and the current player's hand."""
        terminal, position, view = self.terminal, self._position, self.game.view()
        key = "your_hand" if view.player == self.seating.your_seat else "hand_of"
        facts = position.match_score(self.match) + position.game_score() + position.other_hands()
        facts.append(terminal.sentence(key, "bold", name=self.seating.names[view.player]))
        # The question takes a row, and so does the handing over of a shared keyboard.
        questions = 2 if self.seating.your_seat is None else 1
        room = self._rows_left() - terminal.count_rows(facts) - questions

        # If the two cannot both be large, the table is made small before the hand.
        new = narration.tiles_laid_since(self.game, [view.player])
        playable = {move.tile for move in view.legal_moves()}
        small_table = position.table(0, new)
        hand = draw_hand(view.hand, playable, terminal.width, room - len(small_table))
        self._show_below_the_news(position.table(room - len(hand), new) + facts + hand)

    def show_last_table(self, rows_below: int) -> None:
        """Show the table of a finished game, and leave room for so many more rows."""
        new = narration.tiles_laid_since(self.game, self.seating.seats_of_people)
        self._show_below_the_news(self._position.table(self._rows_left() - rows_below, new))

    def _rows_left(self) -> int:
        """Return the rows that are free below the news and the empty line after them."""
        return SCREEN_ROWS - self.terminal.count_rows(self._news) - 1

    def _show_below_the_news(self, lines: list[Text]) -> None:
        self.terminal.show("", *lines)
        self._news.clear()

    def show_match_score(self) -> None:
        """Show the score of the match, if there is a match."""
        for line in self._position.match_score(self.match):
            self.terminal.show(line)

    def show_game_score(self) -> None:
        """Show the score of this game, if its rules give points during play."""
        for line in self._position.game_score():
            self.terminal.show(line)

    def show_new_events(self) -> None:
        """Announce each play, draw and pass since the last call, at a pace that can be followed."""
        for event, sentence in narration.events(self.seating, self.game, self._events_shown):
            if event.kind != "play" or event.player not in self.seating.seats_of_people:
                self.terminal.pause()
            self._tell(sentence)
        self._events_shown = len(self.game.history)

    def show_taken_back(self, plays: list[Event]) -> None:
        """Say that these plays were taken back. The first is a person's, and the rest replies."""
        self._events_shown = len(self.game.history)
        for sentence in narration.taken_back(self.seating, plays):
            self._tell(sentence)

    def _say(self, key: str, style: str = "", /, **details: object) -> None:
        self._tell(self.terminal.words(key, **details), style)

    def _tell(self, sentence: str, style: str = "") -> None:
        line = Text(printable(sentence), style)
        self._news.append(line)
        self.terminal.show(line)


class GameLines:
    """What everyone can see of a game. Each method returns lines, and prints nothing."""

    def __init__(self, terminal: Terminal, seating: Seating, game: DominoGame) -> None:
        self.terminal = terminal
        self.words = terminal.words
        self.seating = seating
        self.game = game

    def table(self, most_rows: int, new: Collection[Tile] = ()) -> list[Text]:
        """Return the open ends and the tiles, which are drawn small if they need more rows."""
        terminal, words, game = self.terminal, self.words, self.game
        if not game.table:
            return [terminal.sentence("table_is_empty", "bold")]
        parts = [narration.open_ends(words, game)]
        if total := narration.sum_of_ends(words, game):
            parts.append(total)
        if new:
            parts.append(words("new_tiles"))
        heading = terminal.flowed(parts, "bold")
        drawing = TableDrawing(game, new, words, terminal.width)
        return heading + drawing.rows(most_rows - len(heading))

    def match_score(self, match: Match | None) -> list[Text]:
        """Return the score of the match, if there is a match."""
        if match is None:
            return []
        return self.terminal.flowed(narration.match_score(self.seating, match))

    def game_score(self) -> list[Text]:
        """Return the score of this game, if its rules give points during play."""
        parts = narration.game_score(self.seating, self.game)
        return self.terminal.flowed(parts) if parts else []

    def other_hands(self) -> list[Text]:
        """Return what the current player knows of the other hands, and of the tiles left over."""
        words, view = self.words, self.game.view()
        counts, lacks = [], []
        for seat, name in enumerate(self.seating.names):
            if seat == view.player:
                continue
            counts.append(words("holds", name=name, tiles=view.hand_sizes[seat]))
            if lack := narration.lack(words, self.game, seat, name):
                lacks.append(lack)
        if left_over := narration.left_over(words, self.game):
            counts.append(left_over)
        return self.terminal.flowed(counts) + self.terminal.flowed(lacks)


def show_ending(screen: Screen) -> None:
    """Show every hand, the result of the game and, in a match, how the match stands."""
    result = screen.game.result
    if result is None:
        return
    screen.show_last_table(rows_below=screen.game.players + _ROWS_OF_RESULT)
    terminal, seating, game, match = screen.terminal, screen.seating, screen.game, screen.match
    terminal.show(Text(ending.how_it_ended(seating, game, result)))
    _show_hands(screen, result)
    deciding_pips = ending.deciding_pips(seating, game, result)
    if len(deciding_pips) == 1:
        terminal.show(Text(deciding_pips[0]))
    elif deciding_pips:
        terminal.flow(deciding_pips)
    stake = 1 if match is None else match.stake
    if about_points := ending.about_points(seating, game, result, stake):
        terminal.show(Text(about_points))
    screen.show_game_score()
    _announce(screen, ending.verdict_of_game(seating, game, result, stake))
    screen.show_match_score()
    if match is not None and match.is_over:
        _announce(screen, ending.verdict_of_match(seating, match))
        terminal.wait_for_enter("enter_for_summary")
        show_match_summary(terminal, seating, match)


def _show_hands(screen: Screen, result: Result) -> None:
    terminal = screen.terminal
    for name, hand, pips in zip(screen.seating.names, screen.game.hands, result.pips, strict=True):
        tiles = " ".join(terminal.words.format_field(tile, "tile") for tile in hand)
        terminal.say("pips_left", name=name, pips=pips, tiles=tiles)


def _announce(screen: Screen, verdict: ending.Verdict) -> None:
    screen.terminal.show(Text(verdict.sentence, _STYLES[verdict.mood]))


def show_match_summary(terminal: Terminal, seating: Seating, match: Match) -> None:
    """Show how each finished game ended, and the points that it gave each side."""
    summary = summarise(seating, match)
    terminal.show()
    terminal.show(Text(summary.title, "bold cyan"))
    terminal.titled_table(summary.columns, summary.rows, left=2)
