"""`ludoteca dominoes review`, and the review that is offered after a game."""

from dataclasses import dataclass
from pathlib import Path

from ludoteca.console.arguments import Command
from ludoteca.console.dominoes import saving
from ludoteca.console.dominoes.seats import Company
from ludoteca.console.terminal import Terminal
from ludoteca.dominoes import Choice, DominoGame, review

_MOST_SHOWN = 3
# The chances are estimates, so a smaller loss may be no loss.
_LEAST_LOSS = 0.02


@dataclass(frozen=True, kw_only=True)
class Options:
    """The saved game."""

    path: str


def register(dominoes: Command) -> None:
    """Add the command."""
    command = dominoes.subcommand("review", Options, run)
    command.add("path", "saved_game", metavar=command.words("FILE"))


def run(terminal: Terminal, options: Options) -> None:
    """Review a saved game, or a saved match's latest one."""
    playing, seats = saving.load(Path(options.path))
    game = saving.game_of(playing)
    show(terminal, Company(terminal.words, seats, teams=game.rules.teams), game)


def show(terminal: Terminal, company: Company, game: DominoGame) -> None:
    """For each person, the few plays that cost most."""
    for seat in company.people:
        choices = review(game, seat)
        costly = [choice for choice in choices if choice.loss >= _LEAST_LOSS]
        key = "review_yours" if seat == company.you else "review_of"
        name = company.names[seat]
        terminal.say(key if choices else "review_none", "bold", name=name, choices=len(choices))
        for choice in sorted(costly, key=lambda it: -it.loss)[:_MOST_SHOWN]:
            _show_choice(terminal, game, choice)
        if choices and not costly:
            terminal.say("review_clean", least=_LEAST_LOSS)


def _show_choice(terminal: Terminal, game: DominoGame, choice: Choice) -> None:
    before = game.copy()
    while sum(event.kind == "play" for event in before.history) >= choice.number:
        before.undo()
    wording = "move_with_end" if before.table else "move_alone"
    played, best = (terminal.words(wording, **it._asdict()) for it in (choice.played, choice.best))
    terminal.say(
        "review_play" if before.table else "review_lead",
        number=choice.number,
        ends=[str(number) for number in before.open_ends.values()],
        played=played,
        best=best,
        loss=choice.loss,
    )
