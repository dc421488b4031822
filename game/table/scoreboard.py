"""What lasts from game to game at one table: the match, and the party's forfeits."""

from collections.abc import Iterator
from enum import auto
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.ai.decision import Count
from game.engine.events import Caught, Event, JokerWon, PickedUp, Won
from game.engine.reasons import Cause
from game.engine.state import State
from game.storage.settings import Customs

_CARDS_A_FORFEIT = 8  # a lost call costs one more for each so many cards in the pile


class Penalty(Cause):
    MISSED_TOD = auto()
    LOST_CALL = auto()
    LOST_BIG_PILE = auto()
    LOST_JOKER = auto()
    LOST_GAME = auto()


class Forfeit(NamedTuple):
    seat: int
    size: int
    cause: Penalty


class Scoreboard(Struct, frozen=True):
    customs: Customs = Customs()
    wins: dict[int, Count] = {}  # by seat, before this game
    forfeits: dict[int, Count] = {}

    @property
    def champion(self) -> int | None:
        return next((seat for seat, wins in self.wins.items() if wins >= self.customs.match), None)

    @property
    def match_goes_on(self) -> bool:
        return self.customs.match > 1 and self.champion is None

    def of(self, seats: range) -> "Scoreboard":
        """Without the scores of seats that are not there."""
        wins = {seat: count for seat, count in self.wins.items() if seat in seats}
        return replace(self, wins=wins, forfeits={seat: owed for seat, owed in self.forfeits.items() if seat in seats})

    def after(self, game: State) -> "Scoreboard":
        """With a game counted in, as far as it has gone."""
        wins, owed = dict(self.wins), dict(self.forfeits)
        for before, event in pairwise(game.events):
            for forfeit in self._forfeits_for(event, before, game.seats):
                owed[forfeit.seat] = owed.get(forfeit.seat, 0) + forfeit.size
        if game.winner is not None:
            wins[game.winner] = wins.get(game.winner, 0) + 1
        return replace(self, wins=wins, forfeits=owed)

    def next_game(self, game: State) -> "Scoreboard":
        """A match that has been won starts again. The forfeits run all night."""
        after = self.after(game)
        return after if after.champion is None else replace(after, wins={})

    def latest_forfeits(self, game: State) -> list[Forfeit]:
        """What the game's last event costs."""
        newest_first = reversed(game.events)
        return list(self._forfeits_for(next(newest_first), next(newest_first, None), game.seats))

    def _forfeits_for(self, event: Event, before: Event | None, seats: range) -> Iterator[Forfeit]:
        if self.customs.party == "off":
            return
        match event:
            case PickedUp() if isinstance(before, Caught):
                yield Forfeit(event.seat, 2, Penalty.MISSED_TOD)
            case PickedUp():
                extra = event.size // _CARDS_A_FORFEIT
                yield Forfeit(event.seat, 1 + extra, Penalty.LOST_BIG_PILE if extra else Penalty.LOST_CALL)
            case JokerWon() if event.victim is not None:
                yield Forfeit(event.victim, 1, Penalty.LOST_JOKER)
            case Won():
                yield from (Forfeit(seat, 1, Penalty.LOST_GAME) for seat in seats if seat != event.seat)
