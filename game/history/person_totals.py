"""One person's figures, added up over the games of an evening."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.history.summaries import PersonSummary


class PersonTotals(NamedTuple):
    games: int = 0
    wins: int = 0
    plays: int = 0
    lies: int = 0
    lies_through: int = 0
    calls: int = 0
    right_calls: int = 0
    lies_let_pass: int = 0
    doubted: int = 0  # their true plays that were called
    biggest_bluff: int = 0  # the most false cards that they got through in one play
    picked_up: int = 0  # cards
    biggest_pile: int = 0
    forfeits: int = 0
    best_lie: float = 0.0  # the highest score of a lie that they got through

    @property
    def truths(self) -> int:
        return self.plays - self.lies

    @property
    def lies_caught(self) -> int:
        return self.lies - self.lies_through

    @property
    def wrong_calls(self) -> int:
        return self.calls - self.right_calls

    @property
    def honesty(self) -> Fraction:
        """The share of their plays that were true."""
        return Fraction(self.truths, self.plays or 1)

    @property
    def lie_success(self) -> Fraction:
        """The share of their lies that got through."""
        return Fraction(self.lies_through, self.lies or 1)

    @property
    def call_accuracy(self) -> Fraction:
        """The share of their calls that were right."""
        return Fraction(self.right_calls, self.calls or 1)


def totals_of(results: Sequence[PersonSummary], wins: int, games: int) -> PersonTotals:
    return PersonTotals(
        games=games,
        wins=wins,
        plays=sum(each.plays for each in results),
        lies=sum(each.bluffs for each in results),
        lies_through=sum(each.bluffs_through for each in results),
        calls=sum(each.calls for each in results),
        right_calls=sum(each.calls_right for each in results),
        lies_let_pass=sum(each.lies_let_pass for each in results),
        doubted=sum(each.doubted for each in results),
        biggest_bluff=max((each.biggest_bluff for each in results), default=0),
        picked_up=sum(each.picked_up for each in results),
        biggest_pile=max((each.biggest_pile for each in results), default=0),
        forfeits=sum(each.forfeits for each in results),
        best_lie=max((each.best_lie for each in results), default=0.0),
    )
