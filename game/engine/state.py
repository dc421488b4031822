"""The state that the rules read and change."""

from enum import StrEnum
from itertools import takewhile
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.cards import Card, Cards, Rank
from game.engine.errors import DrawNeededError, Illegal, IllegalError
from game.engine.event_log import EventLog
from game.engine.events import BlindLearned, Event, Played, Seen

T = TypeVar("T")


class Phase(StrEnum):
    RACE = "race"
    TURN = "turn"
    STEAL = "steal"
    TOD = "tod"
    CATCH = "catch"
    LAST_CALL = "last_call"
    OVER = "over"


class State(Struct, frozen=True, kw_only=True):
    """What a position and a view have in common. It is enough to say which moves are legal."""

    events: EventLog
    phase: Phase
    turn: int | None
    rank_due: Rank | None
    jokers: tuple[int, ...]
    joker_stack: int
    pile: tuple[Played, ...] = ()
    waiting: frozenset[int] = frozenset()  # the seats that have yet to answer last cards
    passed: frozenset[int] = frozenset()  # the seats that have passed since the latest play
    winner: int | None = None
    moves: int = 0
    # Under twists:
    acted: tuple[tuple[str, int], ...] = ()  # a twist's id and a seat, for each time that it acted
    shielded: int | None = None  # the number of a play that cannot be called

    @property
    def seats(self) -> range:
        return range(len(self.jokers))

    @property
    def top(self) -> Played | None:
        return self.pile[-1] if self.pile else None

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.jokers)

    def glimpsed_by(self, seat: int | None) -> Cards:
        """The cards of the top play that a twist has shown a seat, or everybody."""
        since = takewhile(lambda event: not isinstance(event, Played), reversed(self.events) if self.pile else ())
        seen = (event for event in since if isinstance(event, Seen) and event.play == self.pile[-1].number)
        return tuple(sorted({card for event in seen for card in event.seen_by(seat).cards}))

    def all_but(self, seat: int) -> frozenset[int]:
        return frozenset(self.seats) - {seat}


class FullState(State, frozen=True, kw_only=True):
    """A state that also holds every secret."""

    hands: tuple[Cards, ...]
    slipped: tuple[int, ...]  # each seat's extra cards in the pile that did not show (S5)
    aside: Cards = ()
    face_down: Cards | None = None  # while the top play is blind and unknown: the cards that stayed behind (P9)
    next_leader: int | None = None  # who leads once a joker is stolen (S7)
    plays: int = 0
    face_up: Cards = ()  # the cards that a twist has turned up for good

    @property
    def pile_cards(self) -> Cards:
        return tuple([card for play in self.pile for card in play.cards])


class Steps:
    """Collects the state after each event of one action."""

    def __init__(self, start: FullState, drawn: Cards = ()) -> None:
        self.now = start
        self.states: list[FullState] = []
        self._drawn = iter(drawn)

    def draw(self, cards: Cards) -> Card:
        """The one of these cards that chance chose, which the action must say."""
        if len(cards) == 1:
            return cards[0]
        card = next(self._drawn, None)
        if card is None:
            raise DrawNeededError(cards)
        if card not in cards:
            raise IllegalError(Illegal.CANNOT_BE_DRAWN(card=card))
        return card

    def learn_blind_play(self) -> None:
        if self.now.face_down is not None:
            top = self.now.pile[-1]
            self.emit(BlindLearned(top.seat, top.number, top.cards), face_down=None)

    def emit(self, event: Event, **changes: object) -> None:
        self.now = replace(self.now, events=self.now.events.then(event), **changes)
        self.states.append(self.now)

    def amend(self, **changes: object) -> None:
        """Change the state that the last event led to."""
        self.now = self.states[-1] = replace(self.now, **changes)

    def give_turn(self, seat: int) -> None:
        self.amend(phase=Phase.TURN, turn=seat, waiting=frozenset())


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
