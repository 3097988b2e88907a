"""`ludoteca dominoes review`, and the review that is offered after a game."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rich.text import Text

from ludoteca.dominoes import Match
from ludoteca.dominoes.commentary import advice
from ludoteca.dominoes.console import saving, screen
from ludoteca.dominoes.console.screen import GameLines
from ludoteca.dominoes.reviewing import decisions
from ludoteca.dominoes.session import GameOrMatch, Seating
from ludoteca.ui.commands import Command
from ludoteca.ui.terminal import Terminal, show_in_pages


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `ludoteca dominoes review`."""

    path: str


def add_options(command: Command) -> None:
    """Add an argument for each field of Options."""
    command.add("path", "help_saved_game", metavar=command.words("FILE"))


def run(terminal: Terminal, options: Options) -> None:
    """Review a saved game, or every game of a saved match."""
    session = saving.load(Path(options.path), terminal.words)
    game_or_match, seating = session.game_or_match, session.seating
    show(terminal, seating, game_or_match)
    if isinstance(game_or_match, Match) and game_or_match.games[0].is_over:
        terminal.wait_for_enter("enter_for_summary")
        screen.show_match_summary(terminal, seating, game_or_match)


def show(terminal: Terminal, seating: Seating, game_or_match: GameOrMatch) -> None:
    """Show each play of the people that had a better alternative, in the order of play."""
    show_in_pages(terminal, _paragraphs(terminal, seating, game_or_match))


def _paragraphs(
    terminal: Terminal, seating: Seating, game_or_match: GameOrMatch
) -> Iterator[list[Text]]:
    games = game_or_match.games if isinstance(game_or_match, Match) else [game_or_match]
    yield [
        Text(),
        terminal.sentence("review_title", "bold cyan"),
        Text(advice.about_estimates(terminal.words, games[0]), "cyan"),
    ]
    for number, game in enumerate(games, 1):
        heading = [Text()]
        if isinstance(game_or_match, Match):
            heading.append(terminal.sentence("review_game", "bold cyan", game=number))
        mistakes: list[advice.Misplay] = []
        for seat in seating.seats_of_people:
            choices = list(decisions(game, seat))
            own_mistakes = [found for found in map(advice.mistake_in, choices) if found]
            heading.append(
                Text(advice.count_mistakes(seating, seat, len(choices), len(own_mistakes)))
            )
            mistakes += own_mistakes
        mistakes.sort(key=lambda mistake: mistake.decision.number)
        shown = [_describe(terminal, seating, mistake) for mistake in mistakes]
        # The heading stays on the same screen as the first mistake.
        yield heading + shown[0] if shown else heading
        yield from shown[1:]


def _describe(terminal: Terminal, seating: Seating, mistake: advice.Misplay) -> list[Text]:
    """Return the lines that show what the person saw, what they played, and what was better."""
    words, before = terminal.words, mistake.decision.before
    view, position = before.view(), GameLines(terminal, seating, before)
    name = seating.names[view.player]
    hand = " ".join(words.format_field(tile, "tile") for tile in view.hand)
    lines = [Text(), terminal.sentence("review_play", "bold", number=mistake.decision.number)]
    # A small table leaves room for more than one mistake on a screen.
    lines += position.table(most_rows=0) + position.game_score() + position.other_hands()
    key = "review_your_hand" if view.player == seating.your_seat else "review_hand_of"
    lines.append(terminal.sentence(key, name=name, tiles=hand))
    played, better, notes = advice.explain_mistake(seating, mistake)
    return [*lines, Text(played, "yellow"), Text(better, "green"), *map(Text, notes)]
