"""Whether a program's endings give the true result.

An ending is right if we can read it, and all that it says is true. To call one wrong we ask for
more: the other games must show that its words mean what we take them to mean.
"""

from typing import NamedTuple

from ludoteca.dominoes.program import patterns
from ludoteca.dominoes.program.announcements import Claim
from ludoteca.dominoes.program.endings import FEWEST_GAMES, Endings, GameEnding
from ludoteca.dominoes.program.rules import orders_of_play


class Labels(NamedTuple):
    """How a program numbers its players: from the `first` number, by seat or by turn."""

    first: int
    by_turn: bool

    def of_players(self, ending: GameEnding) -> set[int]:
        """Return the number of every player."""
        return set(range(self.first, self.first + ending.player.seats))

    def of_seats(self, seats: list[int], ending: GameEnding) -> set[int] | None:
        """Return the seats' numbers, or None if we do not know the order of their turns."""
        if not self.by_turn:
            return {self.first + seat for seat in seats}
        orders = orders_of_play(ending.table)
        return {self.first + orders[0].index(seat) for seat in seats} if len(orders) == 1 else None

    def of_winners(self, ending: GameEnding) -> set[int] | None:
        """Return the true winners' numbers, if we know them."""
        return self.of_seats(ending.result.winners, ending)


_ALL_LABELS = [Labels(first, by_turn) for by_turn in (False, True) for first in (0, 1)]


class Results:
    """What the `endings` show. `right` has those in which we read the true result."""

    def __init__(self, endings: Endings) -> None:
        self.endings = endings
        self._labels = _labels_of_winners(endings.outs)
        self._calls_blocks_ties = any(it.announcement.mentions_a_tie for it in endings.blocks)
        self.right = {ending for ending in endings.all if self._is_right(ending)}
        self.doubtful_second_games = [it for it in endings.second_games if not self._is_right(it)]

    @property
    def says_who_won(self) -> bool | None:
        """Whether it does so when a player goes out and in a block. None if we cannot tell."""
        outs, blocks = self.endings.outs, self.endings.blocks
        if patterns.always_ends_the_same(blocks) and patterns.always_ends_the_same(outs + blocks):
            return False
        has_each_kind = all(
            sum(ending.has_person_won == has_won for ending in kind) >= FEWEST_GAMES
            for kind in (outs, blocks)
            for has_won in (True, False)
        )
        return True if has_each_kind and self.right.issuperset(outs + blocks) else None

    @property
    def has_seen_ties(self) -> bool:
        """Whether we saw a tie with the person and, if there can be one, a tie of the others."""
        has_others = any(ending.player.seats > 2 for ending in self.endings.all)
        needed = {True, False} if has_others else {True}
        return needed <= {tie.has_person_won for tie in self.endings.ties}

    @property
    def is_always_right(self) -> bool:
        """Whether we saw every kind of ending, and each was right."""
        are_ties_right = self.has_seen_ties and self.right.issuperset(self.endings.ties)
        return self.says_who_won is True and are_ties_right and not self.doubtful_second_games

    def wrong_ending(self) -> GameEnding | None:
        """Return an ending that is certainly wrong."""
        endings = self.endings
        wrong = [
            *self._wrong_about_the_person(),
            *_winners_called_losers(endings.outs),
            *self._blocks_given_to_a_loser(),
            *self._ties_given_to_one(),
            patterns.block_with_wrong_winner(endings),
            patterns.tie_with_one_winner(endings),
        ]
        certain = (it for it in wrong if it and it not in self.right and not it.may_have_teams)
        return next(certain, None)

    def _is_right(self, ending: GameEnding) -> bool:
        said = ending.announcement
        named = said.numbers(has_won=True)
        of_person = _said_of_person(ending)
        if of_person - {ending.has_person_won} or not self._are_numbers_true(ending):
            return False
        if not ending.result.tie:
            return said.is_whole and bool(named or of_person)
        # A tie must name all its winners, or none of them.
        if named:
            return self._named_winners(ending) == self._winners(ending)
        is_called_a_tie = said.mentions_a_tie and not self._calls_blocks_ties
        return said.is_whole and bool(of_person or is_called_a_tie)

    def _are_numbers_true(self, ending: GameEnding) -> bool:
        named = ending.announcement.numbers(has_won=True)
        losers = ending.announcement.numbers(has_won=False)
        if not named and not losers:
            return True
        winners = self._winners(ending)
        return winners is not None and named <= winners and not losers & winners

    def _winners(self, ending: GameEnding) -> set[int] | None:
        """Return the numbers that the program has for the true winners, if we know them."""
        return self._labels.of_winners(ending) if self._labels else None

    def _named_winners(self, ending: GameEnding) -> set[int]:
        """Return the numbers of those who are said to have won. The person may be called "you"."""
        named = ending.announcement.numbers(has_won=True)
        if self._labels and True in _said_of_person(ending):
            return named | (self._labels.of_seats([ending.person], ending) or set())
        return named

    def _wrong_about_the_person(self) -> list[GameEnding]:
        """Return the endings that tell a winner that they lost, or a loser that they won."""
        clear_lines = self._lines_meant_for_the_person()
        endings = self.endings
        # Blocks may all say "you won", and tell in other words who "you" is.
        is_told_elsewhere = patterns.blocks_follow_their_winner(endings)
        are_blocks_clear = _tells_wins_and_losses(endings.blocks) or not is_told_elsewhere
        wrong = []
        for ending in endings.outs + (endings.blocks if are_blocks_clear else []) + self._ties():
            is_false = _said_of_person(ending) == {not ending.has_person_won}
            is_clear = any(claim.line in clear_lines for claim in _claims_of_person(ending))
            if is_false and is_clear and self._is_all_that_is_said(ending):
                wrong.append(ending)
        return wrong

    def _lines_meant_for_the_person(self) -> set[str]:
        """Return the lines in which "you" is the person.

        A program may say "you won" to whoever won. Then it never says "you lost" in its place.
        """
        outs, blocks = self.endings.outs, self.endings.blocks
        clear = []
        if _tells_wins_and_losses(outs) or self.right.issuperset(outs):
            clear += outs
        if _tells_wins_and_losses(blocks):
            clear += blocks
        return {claim.line for ending in clear for claim in _claims_of_person(ending)}

    def _blocks_given_to_a_loser(self) -> list[GameEnding]:
        blocks = [it for it in self.endings.blocks if it.announcement.numbers(has_won=True)]
        # Its blocks may be right, and only number the players in another way.
        if self._labels is None or _labels_of_winners(blocks):
            return []
        usual_lines = {claim.line for out in self.endings.outs for claim in out.announcement.claims}
        # In a line that only blocks have, the number may be a score.
        are_players = all(
            block.announcement.numbers(has_won=True) <= self._labels.of_players(block)
            for block in blocks
        )
        wrong = []
        for block in blocks:
            said, winners = block.announcement, self._winners(block)
            is_false = winners is not None and winners.isdisjoint(said.numbers(has_won=True))
            is_clear = are_players or all(claim.line in usual_lines for claim in said.claims)
            if is_false and is_clear and self._is_all_that_is_said(block):
                wrong.append(block)
        return wrong

    def _ties_given_to_one(self) -> list[GameEnding]:
        return [
            tie
            for tie in self._ties()
            if self._are_numbers_true(tie)
            and len(tie.announcement.numbers(has_won=True)) == len(self._named_winners(tie)) == 1
            and self._is_all_that_is_said(tie)
        ]

    def _ties(self) -> list[GameEnding]:
        """Return the ties, if the other blocks show that we can read this program's words."""
        return self.endings.ties if self.right.issuperset(self.endings.blocks) else []

    def _is_all_that_is_said(self, ending: GameEnding) -> bool:
        """Return whether the ending has nothing else that might put our reading right."""
        if not ending.result.tie:
            return ending.announcement.is_whole
        is_denial = any(claim.is_denial for claim in ending.announcement.claims)
        is_usual = patterns.ends_like_a_block(ending, self.endings)
        return ending.announcement.is_whole and is_usual and not is_denial


def _labels_of_winners(endings: list[GameEnding]) -> Labels | None:
    """Return the labels under which each ending that names a winner by number is right."""
    return _labels_that_fit(endings, has_won=True, fewest_winners=2)


def _winners_called_losers(outs: list[GameEnding]) -> list[GameEnding]:
    """Return the endings that name a loser by number, if that is always the true winner's."""
    # Of just two players, each might have the number that we take for the other's.
    if _labels_that_fit(outs, has_won=False, fewest_winners=3) is None:
        return []
    return [out for out in outs if out.announcement.numbers(has_won=False)]


def _labels_that_fit(
    endings: list[GameEnding], *, has_won: bool, fewest_winners: int
) -> Labels | None:
    """Return the labels under which those who are said to have won, or lost, are the winners."""
    naming = [ending for ending in endings if ending.announcement.numbers(has_won=has_won)]
    if len({ending.result.winners[0] for ending in naming}) < fewest_winners:
        return None
    for labels in _ALL_LABELS:
        known = [ending for ending in naming if labels.of_winners(ending)]
        fits = (it.announcement.numbers(has_won=has_won) == labels.of_winners(it) for it in known)
        if len(known) >= FEWEST_GAMES and all(fits):
            return labels
    return None


def _tells_wins_and_losses(endings: list[GameEnding]) -> bool:
    said = [_said_of_person(ending) for ending in endings]
    return min(said.count({True}), said.count({False})) >= FEWEST_GAMES


def _claims_of_person(ending: GameEnding) -> list[Claim]:
    """Return the claims that say how the person did. "The computer won" may be one of them."""
    claims = ending.announcement.claims
    of_person = [claim for claim in claims if claim.subject == "person"]
    of_computer = [claim for claim in claims if claim.subject == "computer"]
    if ending.result.tie and any(claim.has_won for claim in of_person):
        return of_person
    # Where there are several computers, one may lose while another wins.
    return of_person + [it for it in of_computer if it.has_won or ending.player.seats == 2]


def _said_of_person(ending: GameEnding) -> set[bool]:
    """Return a set with True if the person is said to have won, and False if to have lost."""
    return {
        claim.has_won if claim.subject == "person" else not claim.has_won
        for claim in _claims_of_person(ending)
    }
