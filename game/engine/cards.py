"""Cards, and what is claimed about them."""

from enum import IntEnum
from typing import NamedTuple


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15  # dealt under P8, and never claimed

    @property
    def code(self) -> str:
        return "23456789TJQKAX"[self - 2]

    def above(self, steps: int = 1) -> "Rank":
        """The rank so many steps on, with 2 following ace."""
        return RANKS[(self - 2 + steps) % len(RANKS)]


class Suit(IntEnum):
    CLUBS = 1
    DIAMONDS = 2
    SPADES = 3
    HEARTS = 4


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __repr__(self) -> str:
        return self.rank.code + (str(self.suit.value) if self.rank is Rank.JOKER else self.suit.name[0])

    def counts_as(self, rank: Rank) -> bool:
        return self.rank is rank or self.rank is Rank.JOKER


class Claim(NamedTuple):
    size: int
    rank: Rank


Cards = tuple[Card, ...]

RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
JOKERS: Cards = (Card(Rank.JOKER, Suit.CLUBS), Card(Rank.JOKER, Suit.DIAMONDS))  # the black one and the red one
LARGEST_CLAIM = len(DECK) + len(JOKERS)


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])
