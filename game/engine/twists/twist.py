"""The base class of twists, and the moments at which the rules ask them to act."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from game.engine.cards import Cards
from game.engine.events import Acted, Called, Played
from game.engine.state import State, Steps


class TwistKind(StrEnum):
    HOUSE = "house"
    TROPHY = "trophy"
    CHEAT = "cheat"  # Tod's, in the Lock-in


class SettledCall(NamedTuple):
    """A call whose loser has just picked up."""

    call: Called
    pile: tuple[Played, ...]

    @property
    def cards(self) -> Cards:
        return tuple(card for play in self.pile for card in play.cards)

    @property
    def covered_cards(self) -> Cards:
        return self.cards[: -len(self.call.cards)]


@dataclass(frozen=True)
class Twist:
    """A hook may read secrets, but everybody sees that it acted. So it must never depend on whether a miscount showed.

    No twist limits what may be played, or adds a move that must be made, so a bot that knows none still plays legally.
    """

    id: ClassVar[str]
    kind: ClassVar[TwistKind]
    games: ClassVar[tuple[str, ...]]
    uses: ClassVar[int | None] = None  # how often it acts for one seat in a game
    on_demand: ClassVar[bool] = False  # whether its holder chooses when it acts
    limits_callers: ClassVar[bool] = False  # whether only the next seat may call a play

    holder: int | None = None

    def __str__(self) -> str:
        return self.id if self.holder is None else f"{self.id}@{self.holder}"

    def uses_left(self, state: State, seat: int | None = None) -> int | None:
        """None if there is no limit. A house twist counts for each `seat` apart."""
        whose = self.holder if seat is None else seat
        return None if self.uses is None else self.uses - state.acted.count((self.id, whose))

    def is_spent(self, state: State, seat: int | None = None) -> bool:
        return self.uses_left(state, seat) == 0

    def announce(self, steps: Steps, seat: int, other: int | None = None) -> None:
        steps.emit(Acted(self.id, seat, other), acted=(*steps.now.acted, (self.id, seat)))

    def after_play(self, steps: Steps, play: Played) -> None:
        """A play has landed. Last cards are left alone, so that no twist comes between them and the answer."""

    def after_survival(self, steps: Steps, play: Played) -> None:
        """A play has been covered or put aside without being called."""

    def before_call(self, steps: Steps, caller: int) -> None:
        """The top play is about to be turned over."""

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        """The loser has picked up, and the next turn has been given."""

    def after_sweep(self, steps: Steps, pile: tuple[Played, ...], spender: int | None) -> None:
        """A pile has been put aside, by passes or by `spender`'s joker, and the next turn has been given."""

    def use(self, steps: Steps) -> None:
        """The holder has chosen to use it on the top play."""
