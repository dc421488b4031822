"""What a player could count at a real table: about a rival's play, and about the ranks that will fall due."""

from collections.abc import Iterator
from itertools import takewhile
from math import comb
from typing import NamedTuple

from game.ai.suspicion import looks_wrong
from game.engine.actions import Play
from game.engine.cards import Card, Cards, Rank, without
from game.engine.events import Played, Said, Showed
from game.engine.views import View


class BlindDraw(NamedTuple):
    among: int
    true: int  # of those cards, how many have the claimed rank
    drawn: int

    def chance_of(self, true_drawn: int) -> float:
        ways = comb(self.true, true_drawn) * comb(self.among - self.true, self.drawn - true_drawn)
        return ways / comb(self.among, self.drawn)

    @property
    def lie(self) -> float:
        return 1 - self.chance_of(self.drawn)


class CardCount(NamedTuple):
    """Where the cards that would make a rival's top play true are known to be. Wild jokers count among them."""

    play: Played
    in_deck: int
    held: int  # by the seat that counts
    possible: int  # the most that the rival could have held
    draw: BlindDraw | None  # for a blind play straight after a show, taken to be drawn from the cards shown

    @property
    def seen(self) -> int:
        """How many are known to be neither in the seat's hand nor in the rival's."""
        return self.in_deck - self.held - self.possible

    @property
    def proves_a_lie(self) -> bool:
        return looks_wrong(self.play) or self.play.claim.size > self.possible


def count_cards(view: View, possible: int) -> CardCount:
    top = view.pile[-1]
    (size, rank) = top.claim
    shown = set(_shown_before(view, top)) if top.blind else set()
    draw = BlindDraw(len(shown), true_among(tuple(shown), rank), size) if len(shown) >= size else None
    return CardCount(top, true_among(view.rules.deck, rank), true_among(view.hand, rank), possible, draw)


def true_among(cards: Cards, rank: Rank) -> int:
    return sum(card.counts_as(rank) for card in cards)


def due_next_turn(view: View, claimed: Rank) -> Rank | None:
    """The rank that comes back to the seat after that claim, if the sequence holds. None where ranks do not move."""
    step = view.rules.rank_step
    return claimed.above(step * len(view.seats)) if step else None


def sets_up_the_finish(view: View, play: Play) -> bool:
    """Whether all that a play leaves could go down truthfully: when its rank comes round, or on the next lead."""
    left = without(view.hand, play.cards)
    return bool(left) and all(card.rank is (due_next_turn(view, play.claim.rank) or left[0].rank) for card in left)


def _shown_before(view: View, play: Played) -> Iterator[Card]:
    earlier = reversed(view.events)
    next(event for event in earlier if isinstance(event, Played))
    for event in takewhile(lambda event: isinstance(event, Showed | Said), earlier):
        if isinstance(event, Showed) and event.seat == play.seat:
            yield from event.cards
