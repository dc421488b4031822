"""How each seat has played in this game, compared with how doubtful the plays looked to an onlooker."""

from collections.abc import Iterable
from operator import add
from typing import NamedTuple

from game.ai.suspicion import is_dump, looks_wrong
from game.engine import events


class Impression(NamedTuple):
    """One seat's totals. A chance to call counts partly as doubtful, plausible and costly, by the odds of a lie."""

    plays: float = 0
    claimed: float = 0
    slips: float = 0  # skips, and miscounts that showed
    dumps: float = 0
    turned_over: float = 0
    surprise: float = 0  # lies among the plays turned over, minus the number that an onlooker expected
    doubtful_chances: float = 0
    plausible_chances: float = 0
    costly_chances: float = 0  # doubtful chances, weighted by the size of the pile
    doubtful_calls: float = 0
    plausible_calls: float = 0
    costly_calls: float = 0


class Impressions:
    def __init__(self, seats: int) -> None:
        self._by_seat = [Impression()] * seats
        self._top_odds = 0.0
        self._top_kinds = (0.0, 0.0, 0.0)

    def of(self, seats: Iterable[int]) -> Impression:
        return Impression(*map(sum, zip(*[self._by_seat[seat] for seat in seats], strict=True)))

    def see_play(self, play: events.Played, callers: Iterable[int], lie_odds: float, pile: int) -> None:
        self._top_odds = lie_odds
        self._top_kinds = doubtful, plausible, costly = lie_odds**2, (1 - lie_odds) ** 2, lie_odds * min(1.0, pile / 12)
        self._note(
            play.seat,
            Impression(plays=1, claimed=min(play.claim.size, 5), slips=looks_wrong(play), dumps=is_dump(play)),
        )
        for seat in callers:
            self._note(seat, Impression(doubtful_chances=doubtful, plausible_chances=plausible, costly_chances=costly))

    def see_call(self, call: events.Called, free: bool) -> None:
        """Count a call. A `free` one, on last cards, is not counted for the caller."""
        self._note(call.accused, Impression(turned_over=1, surprise=bool(call.faults) - self._top_odds))
        if not free:
            doubtful, plausible, costly = self._top_kinds
            self._note(call.seat, Impression(doubtful_calls=doubtful, plausible_calls=plausible, costly_calls=costly))

    def _note(self, seat: int, more: Impression) -> None:
        self._by_seat[seat] = Impression(*map(add, self._by_seat[seat], more))
