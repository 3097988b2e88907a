"""Playing Hog at the console: the questions, the dice, the scores and the review."""

from rich.table import Table
from rich.text import Text

from ludoteca.errors import EntryError
from ludoteca.hog import HogGame
from ludoteca.hog.commentary import (
    REVIEW_HEADINGS,
    announce_roll,
    announce_winner,
    explain_turn,
    is_best,
    judge_choices,
    preview_no_dice,
    review_row,
    state_rules,
    sum_up,
)
from ludoteca.hog.session import Opponent, RuleKeywords, Session
from ludoteca.text import whole_number
from ludoteca.ui.pips import PIPS
from ludoteca.ui.terminal import Drawing, Terminal, side_by_side, styled
from ludoteca.values import next_seed

_HELP_WORDS = ("h", "help", "a", "ajuda", "r", "rules", "regras")
_SEAT_COLOURS = ["cyan", "yellow"]

# With these, a page fits a screen of 24 rows.
_ROWS_PER_PAGE = 15


def play_games(
    terminal: Terminal, first_game: HogGame, rules: RuleKeywords, opponent: Opponent
) -> None:
    """Play this game, and then more by the same rules, until the person wants to stop."""
    game = first_game
    terminal.show()
    terminal.say("hog_title", style="bold cyan", goal=game.goal, opponent=opponent.name)
    _show_rules(terminal, game)
    while True:
        _GameLoop(terminal, Session(game, opponent, terminal.words)).play()
        if not terminal.confirm(terminal.words("play_again")):
            return
        game = HogGame(seed=next_seed(game.seed), **rules)


def _show_rules(terminal: Terminal, game: HogGame) -> None:
    # A grid keeps a rule's later lines clear of its dash.
    grid = Table.grid(padding=(0, 1))
    for rule in state_rules(game, terminal.words):
        grid.add_row("-", Text(rule))
    terminal.show(grid)
    terminal.say("hog_keys")


class _GameLoop:
    """One game at the console."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self.terminal = terminal
        self.session = session
        self.game = session.game

    def play(self) -> None:
        """Play every turn, announce the winner, and review the people's choices."""
        terminal, session = self.terminal, self.session
        while (seat := self.game.current_player) is not None:
            position = session.position
            if session.is_bots_turn:
                session.roll_for_bot()
            else:
                self._show_scores()
                self._show_no_dice()
                question = terminal.words("ask_dice", name=session.names[seat])
                terminal.ask(question, self._read_and_roll)
            self._show_last_turn(position)
        self._show_scores()
        terminal.write(announce_winner(session), "bold")
        self._show_review()

    def _read_and_roll(self, entry: str) -> int | None:
        if entry == "?":
            self._show_chances()
            return None
        if entry.lower() in _HELP_WORDS:
            _show_rules(self.terminal, self.game)
            return None
        dice = whole_number(entry)
        if dice is None:
            raise EntryError("type_dice")
        self.session.roll_for_person(dice)
        return dice

    def _show_chances(self) -> None:
        words, chances = self.terminal.words, self.session.chances()
        self.terminal.say("hog_chances", against=self.session.opponent.against)
        for dice, chance in enumerate(chances):
            percent = words.format_field(chance, ".2%")
            line = f"{dice:>3}  {percent:>7}  {_draw_bar(chance, 16)}"
            if is_best(chance, chances):
                self.terminal.show(Text(f"{line}  {words('best')}", "bold green"))
            else:
                self.terminal.show(line)

    def _show_scores(self) -> None:
        self.terminal.show()
        names = self.session.names
        width = max(map(len, names))
        for name, score, colour in zip(names, self.game.scores, _SEAT_COLOURS, strict=True):
            bar = _draw_bar(score / self.game.goal, 25)
            self.terminal.show(Text.assemble(f"{name:<{width}} {score:>4} ", (bar, colour)))

    def _show_no_dice(self) -> None:
        result, *reasons = preview_no_dice(self.session)
        self.terminal.write(result)
        for line in reasons:
            self.terminal.show(f"  {line}")

    def _show_last_turn(self, position: tuple[int, int]) -> None:
        turn = self.game.history[-1]
        self.terminal.write(announce_roll(self.session, turn), "bold")
        dice = _draw_dice(turn.dice, self.terminal.width)
        self.terminal.show(*dice, *explain_turn(self.game, turn, position, self.terminal.words))

    def _show_review(self) -> None:
        """Show each person's choices beside the best ones, a page at a time."""
        terminal, words, people = self.terminal, self.terminal.words, self.session.people
        choices = judge_choices(self.session)
        rows = [review_row(choice, people, words) for choice in choices]
        for start in range(0, len(rows), _ROWS_PER_PAGE):
            terminal.wait_for_enter("hog_review_next_page" if start else "hog_review_first_page")
            terminal.show()
            terminal.say("hog_review", style="bold", against=self.session.opponent.against)
            terminal.table(REVIEW_HEADINGS, rows[start : start + _ROWS_PER_PAGE])
        for sentence in sum_up(choices, people, words):
            terminal.write(sentence)


def _draw_dice(faces: list[int], width: int) -> list[Text]:
    """Draw the dice. A die that shows 1 is red."""
    return side_by_side([_draw_die(face) for face in faces], width, gap=" ")


def _draw_die(face: int) -> Drawing:
    rows = ["┌─────┐"]
    for y in (-1, 0, 1):
        pips = " ".join("●" if (x, y) in PIPS[face] else " " for x in (-1, 0, 1))
        rows.append(f"│{pips}│")
    rows.append("└─────┘")
    style = "bold red" if face == 1 else ""
    return [styled(row, style) for row in rows]


def _draw_bar(share: float, width: int) -> str:
    """Draw a bar of `width` characters, of which this share is filled."""
    filled = round(min(1.0, share) * width)
    return "█" * filled + "░" * (width - filled)
