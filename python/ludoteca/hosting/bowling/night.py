"""A night at the lanes: its games, whose turn it is, and who has won."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ludoteca._core import BowlingGame
from ludoteca.messages import Words

# The keys of the titles over the cells of LiveNight.summary().
SUMMARY_HEADINGS = ["Bowler", "night_scores", "Series"]


def today() -> str:
    """Return today's date, as a sheet records it."""
    return datetime.now().astimezone().date().isoformat()


@dataclass
class LiveNight:
    """A night's games. Each round holds one game for each bowler, by name.

    `date` is the day on which it began, so a night that runs past midnight is still one series.
    """

    date: str
    scoring: str
    rounds: list[dict[str, BowlingGame]] = field(default_factory=list)

    def games(self) -> list[tuple[str, BowlingGame]]:
        """Return the bowler's name and the game, for each game in which a ball was bowled."""
        games = []
        for one_round in self.rounds:
            games += [(name, game) for name, game in one_round.items() if game.frames]
        return games

    def start_round(self, names: list[str]) -> dict[str, BowlingGame]:
        """Add a new game for each bowler, and return those games."""
        self.rounds.append({name: BowlingGame(scoring=self.scoring) for name in names})
        return self.rounds[-1]

    def summary(self, words: Words) -> list[list[str]]:
        """Return a row for each bowler: the name, each game's score, and their sum."""
        rows = []
        for name in self.rounds[0]:
            own_games = [game for bowler, game in self.games() if bowler == name]
            scores = [_describe_score(game, words) for game in own_games]
            series = sum(game.score() for game in own_games if game.is_over)
            rows.append([name, ", ".join(scores) or "-", str(series)])
        return rows


def current_bowler(games: Mapping[str, BowlingGame]) -> str | None:
    """Return the first bowler in the lowest frame, or None if all have finished."""
    current_frames = {
        name: game.current_frame for name, game in games.items() if game.current_frame is not None
    }
    return min(current_frames, key=lambda name: current_frames[name], default=None)


def with_marks(game: BowlingGame, marks: str) -> BowlingGame:
    """Return a copy of the game with these marks added. Raises NotationError if they cannot be."""
    return BowlingGame.parse(game.notation.replace(" ", "") + marks, scoring=game.scoring)


def announce_result(games: Mapping[str, BowlingGame], words: Words) -> str:
    """Return a sentence on these finished games: who won, or the score of a lone bowler."""
    best_score = max(game.score() for game in games.values())
    if len(games) == 1:
        return words("final_score", score=best_score)
    winners = [name for name, game in games.items() if game.score() == best_score]
    key = "bowling_winner" if len(winners) == 1 else "bowling_tie"
    return words(key, names=winners, score=best_score)


def _describe_score(game: BowlingGame, words: Words) -> str:
    if game.is_over:
        return str(game.score())
    return words("night_stopped_in", frame=game.current_frame)
