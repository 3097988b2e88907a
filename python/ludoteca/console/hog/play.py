"""Hog against a bot, a file's strategy or a second person."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.text import Text

from ludoteca.console import drawing
from ludoteca.console.arguments import Command
from ludoteca.console.choices import NamesOrFile
from ludoteca.console.hog.options import GameOptions, add_game_options, bonus_labels
from ludoteca.console.hog.strategy_file import load_strategy
from ludoteca.console.terminal import EntryError, Terminal, next_seed, whole_number
from ludoteca.display.hog import bonus_name, narrate
from ludoteca.hog import HogGame, Strategy, Turn, optimal

OPPONENTS = ["easy", "perfect", "person"]

_EASY_DICE = 3


@dataclass(frozen=True, kw_only=True)
class Options(GameOptions):
    """Who sits opposite, and which dice fall."""

    opponent: str = "easy"
    seed: int | None = None


def register(root: Command) -> Command:
    """Add the command, and return it."""
    command = root.subcommand("hog", Options, run)
    example = f"{command.words('FILE')}.py"
    command.add("--opponent", choices=NamesOrFile(OPPONENTS, example, ".py", ".ipynb"))
    command.add("--seed", type=int, metavar="S")
    add_game_options(command)
    return command


def run(terminal: Terminal, options: Options) -> None:
    """Play until the person stops."""
    words, best = terminal.words, optimal(**options.rules)
    game = HogGame(seed=options.seed, **options.rules)
    if options.opponent in OPPONENTS:
        bot = {"easy": Strategy(_EASY_DICE, game.goal), "perfect": best}.get(options.opponent)
        opponent = words(f"choice_{options.opponent}")
    else:
        bot, opponent = load_strategy(Path(options.opponent), game.goal, words), options.opponent
    rule = bonus_labels(words)[options.bonus]
    terminal.say("hog_title", style="bold cyan", goal=game.goal, rule=rule, opponent=opponent)
    terminal.say("hog_rules", rule=bonus_name(options.zero_dice))
    while True:
        _Sitting(terminal, game, best, bot).play()
        if not terminal.confirm(words("play_again")):
            return
        game = HogGame(seed=next_seed(game.seed), **options.rules)


class _Sitting:
    def __init__(
        self, terminal: Terminal, game: HogGame, best: Strategy, bot: Strategy | None
    ) -> None:
        self.terminal, self.game, self.best, self.bot = terminal, game, best, bot
        players = [terminal.words("player", number=number) for number in (1, 2)]
        self.names = players if self.bot is None else [terminal.words("You"), "Bot"]

    def play(self) -> None:
        while (seat := self.game.current_player) is not None:
            position = self.game.scores[seat], self.game.scores[1 - seat]
            if seat == 1 and self.bot is not None:
                self._narrate(self.game.roll(self.bot(*position)))
            else:
                self._show_scores()
                question = self.terminal.words("ask_dice", name=self.names[seat])
                self._narrate(self.terminal.ask(question, partial(self._read_dice, position)))
        self._show_scores()
        high, low = sorted(self.game.scores, reverse=True)
        winner = self.game.winner or 0
        key = "hog_winner" if self.bot is None else ["hog_you_win", "hog_you_lose"][winner]
        self.terminal.say(key, style="bold", name=self.names[winner], high=high, low=low)

    def _read_dice(self, position: tuple[int, int], entry: str) -> Turn | None:
        if entry == "?":
            self._show_chances(position)
            return None
        if (dice := whole_number(entry)) is None:
            raise EntryError("type_dice")
        return self.game.roll(dice)

    def _show_chances(self, position: tuple[int, int]) -> None:
        words, best = self.terminal.words, self.best(*position)
        self.terminal.say("hog_chances")
        for dice, chance in enumerate(self.best.win_chances(*position)):
            percent = words.format_field(chance, ".2%")
            line = f"{dice:>3}  {percent:>7}  {drawing.bar(chance, 16)}"
            self.terminal.show(
                Text(f"{line}  {words('best')}", "bold green") if dice == best else line
            )

    def _show_scores(self) -> None:
        self.terminal.show()
        width = max(map(len, self.names))
        for name, score, colour in zip(
            self.names, self.game.scores, ["cyan", "yellow"], strict=True
        ):
            bar = drawing.bar(score / self.game.goal, 25)
            self.terminal.show(Text.assemble(f"{name:<{width}} {score:>4} ", (bar, colour)))

    def _narrate(self, turn: Turn) -> None:
        key = "hog_you_roll" if self.bot is not None and turn.player == 0 else "hog_rolls"
        self.terminal.say(key, style="bold", name=self.names[turn.player], dice=len(turn.dice))
        dice = drawing.dice(turn.dice, self.terminal.width)
        self.terminal.show(*dice, *narrate(turn, self.terminal.words))
