"""The daily deal's par: how many cards Tod is left with, on average, when he plays that deal from the person's seat."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.road.daily import deal_for
from game.storage.settings import SeatSetup
from game.table import chance
from game.table.play_out import turn_by_turn
from game.table.runner import GameRunner
from game.table.seats import PERSON, Seat

TRIES = 12
_TOD = Seat("master", "tod")


class Par(NamedTuple):
    cards: int
    wins: int  # of TRIES


class ParSearch:
    """Works a day's par out a turn at a time, so that a window can keep drawing meanwhile."""

    def __init__(self, day: date) -> None:
        self.par: Par | None = None
        self._turns = self._play(day)

    def step(self) -> None:
        next(self._turns, None)

    def finish(self) -> Par:
        while not self.par:
            self.step()
        return self.par

    def _play(self, day: date) -> Iterator[None]:
        dealt = deal_for(day, SeatSetup(PERSON), counts=False)
        left = []
        for number in range(TRIES):
            game = GameRunner(dealt.record, [_TOD, *dealt.seats[1:]], chance.derive(dealt.seed, "par", number))
            yield from turn_by_turn(game)
            left.append(len(game.position.hands[0]))
        self.par = Par(round(sum(left) / TRIES), left.count(0))


@lru_cache(maxsize=64)
def par_search(day: date) -> ParSearch:
    return ParSearch(day)
