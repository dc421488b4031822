"""What happens at the table. An event is made with all its secrets, and `seen_by` takes them out."""

from enum import Flag, StrEnum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.actions import Line
from game.engine.cards import Cards, Claim, Rank


class Fault(Flag):
    """What makes a play a lie. The truth has none."""

    NONE = 0
    CARDS = auto()
    COUNT = auto()
    SKIP = auto()


def false_cards(cards: Cards, claim: Claim) -> Cards:
    return tuple(card for card in cards if not card.counts_as(claim.rank))


def faults_of(cards: Cards, claim: Claim, due: Rank | None) -> Fault:
    faults = Fault.NONE
    if not all(card.counts_as(claim.rank) for card in cards):
        faults |= Fault.CARDS
    if len(cards) != claim.size:
        faults |= Fault.COUNT
    if due is not None and claim.rank is not due:
        faults |= Fault.SKIP
    return faults


def others_only(slipped: tuple[int, ...], seat: int | None) -> tuple[int, ...]:
    """Hide a seat's own entry in `slipped`, because a player is never told whether their miscount showed (S5)."""
    return tuple([0 if other == seat else extra for other, extra in enumerate(slipped)])


class Event(Struct, frozen=True):
    def seen_by(self, seat: int | None) -> Self:
        """The event as a seat saw it, or as an onlooker did if `seat` is None. Unseen cards are left out."""
        return self


class Dealt(Event, frozen=True):
    dealer: int
    sizes: tuple[int, ...]
    hands: tuple[Cards, ...]

    def seen_by(self, seat: int | None) -> Self:
        return replace(self, hands=tuple(hand if owner == seat else () for owner, hand in enumerate(self.hands)))


class Played(Event, frozen=True):
    seat: int
    number: int  # plays are numbered through the game, so that a call can name one
    claim: Claim
    due: Rank | None
    landed: int
    cards: Cards
    blind: bool
    slipped: int  # the player's earlier hidden cards, which are revealed when this play empties the hand

    def seen_by(self, seat: int | None) -> Self:
        if seat != self.seat:
            return replace(self, cards=())
        return replace(self, landed=len(self.cards), cards=() if self.blind else self.cards, slipped=0)


class BlindLearned(Event, frozen=True):
    """The player of a blind play finds out which cards went (P9)."""

    seat: int
    number: int
    cards: Cards

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


class Passed(Event, frozen=True):
    seat: int
    on_last_cards: bool


class Called(Event, frozen=True):
    seat: int
    accused: int
    cards: Cards
    claim: Claim
    due: Rank | None
    faults: Fault

    @property
    def winner(self) -> int:
        return self.seat if self.faults else self.accused

    @property
    def loser(self) -> int:
        return self.accused if self.faults else self.seat


class PickedUp(Event, frozen=True):
    seat: int
    size: int
    cards: Cards
    slipped: tuple[int, ...]  # by how much each seat's hand is now seen to be smaller (S5)

    def seen_by(self, seat: int | None) -> Self:
        return replace(self, cards=self.cards if seat == self.seat else (), slipped=others_only(self.slipped, seat))


class PutAside(Event, frozen=True):
    spender: int | None  # who spent a joker on it
    size: int
    slipped: tuple[int, ...]

    def seen_by(self, seat: int | None) -> Self:
        return replace(self, slipped=others_only(self.slipped, seat))


class JokerWon(Event, frozen=True):
    seat: int
    victim: int | None  # None if the joker came from the stack


class TodSaid(Event, frozen=True):
    seat: int


class Lapsed(Event, frozen=True):
    seat: int


class Caught(Event, frozen=True):
    seat: int
    accused: int


class Showed(Event, frozen=True):
    seat: int
    cards: Cards


class Said(Event, frozen=True):
    seat: int
    line: Line
    holding: Claim | None


class Won(Event, frozen=True):
    seat: int


# The events below happen only under a twist.


class Acted(Event, frozen=True):
    """A twist acts for `seat`. What it does follows as other events."""

    twist: str
    seat: int
    other: int | None


class OffHand(StrEnum):
    ASIDE = "aside"
    TOP_PLAY = "top_play"


Place = int | OffHand  # a number is that seat's hand


class Moved(Event, frozen=True):
    source: Place
    target: Place
    size: int
    cards: Cards
    shown: bool  # whether everybody sees the cards, and not only the hands that they leave and enter

    def seen_by(self, seat: int | None) -> Self:
        return self if self.shown or seat in (self.source, self.target) else replace(self, cards=())

    def resize(self, hand_sizes: list[int]) -> None:
        for place, change in ((self.source, -self.size), (self.target, self.size)):
            if isinstance(place, int):
                hand_sizes[place] += change


class Seen(Event, frozen=True):
    """Cards are seen, and stay where they are. Their owner is not told which."""

    viewer: int | None  # None is everybody
    owner: int
    play: int | None  # the number of the play that they were in, or None for the owner's hand
    cards: Cards

    def seen_by(self, seat: int | None) -> Self:
        return self if self.viewer in (None, seat) else replace(self, cards=())
