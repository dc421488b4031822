"""Tracks where each card probably is, from what one seat or an onlooker has seen."""

from collections.abc import Iterable, Sequence
from operator import add, mul

from game.engine.cards import DECK, JOKERS, RANKS, Card, Cards, Claim, Rank

Odds = list[list[float]]

_INDEX = {card: index for index, card in enumerate(DECK + JOKERS)}
_OF_RANK = {rank: [_INDEX[card] for card in DECK if card.rank is rank] for rank in RANKS}
_AS_GOOD_AS_CERTAIN = 0.987
_NEVER_ALL = 0.01  # a size may be off by a hidden miscount, so unseen cards never prove that a place is empty


class CardTracker:
    """For every place (each hand, the pile, and out of play), the chance that each card is there.

    Only a fact sets a chance to zero, never a guess, so zero proves that the card is elsewhere.
    """

    def __init__(self, deck: Cards, me: int | None, hand: Cards, sizes: Sequence[int]) -> None:
        self._me = me
        self.pile = len(sizes)
        self.aside = len(sizes) + 1
        self.sizes = [*sizes, 0, len(deck) - sum(sizes)]
        self._matching = {rank: [*_OF_RANK[rank], *range(len(DECK), len(deck))] for rank in RANKS}
        # Indexed by place, then by card in deck order.
        self.odds: Odds = [[share] * len(deck) for share in self._shares()]
        if me is not None:
            self.locate(hand, me)

    def holding(self, seat: int, rank: Rank) -> list[float]:
        """The chance that a seat holds exactly 0, 1, 2... cards that are true for a rank, up to the most it could."""
        odds = [1.0]
        for card in self._matching[rank]:
            if chance := self.odds[seat][card]:
                odds = [a * (1 - chance) + b * chance for a, b in zip([*odds, 0.0], [0.0, *odds], strict=True)]
        return odds

    def expected(self, place: int) -> list[float]:
        """The expected number of cards of each rank in a place, from twos to aces."""
        cards = iter(self.odds[place])
        return [a + b + c + d for a, b, c, d in zip(cards, cards, cards, cards, strict=False)]

    def expected_ranks(self, seat: int) -> float:
        """How many different ranks a seat is likely to hold."""
        cards = iter(self.odds[seat])
        suits = zip(cards, cards, cards, cards, strict=False)
        return len(RANKS) - sum([(1.0 - a) * (1.0 - b) * (1.0 - c) * (1.0 - d) for a, b, c, d in suits])

    def lone_rank(self, seat: int) -> list[float]:
        """For each rank, the chance that every card in a seat's hand has that rank."""
        size = self.sizes[seat]
        if not 0 < size <= 4:
            return [0.0] * len(RANKS)
        weights = [chance / (1.001 - chance) for chance in self.odds[seat]]
        any_hand = _weight_of_hands(weights, size) + 1e-12
        return [_weight_of_hands(weights[first : first + 4], size) / any_hand for first in range(0, len(DECK), 4)]

    def known(self, seat: int) -> float:
        """Roughly how many cards of a seat's hand are known."""
        return float(sum(map(mul, self.odds[seat], self.odds[seat])))

    def locate(self, cards: Iterable[Card], place: int) -> None:
        """Record that these cards are certainly in a place."""
        for card in cards:
            index = _INDEX[card]
            for odds in self.odds:
                odds[index] = 0.0
            self.odds[place][index] = 1.0

    def resize(self, source: int, target: int, count: int) -> None:
        self.sizes[source] -= count
        self.sizes[target] += count

    def follow_play(self, seat: int, claim: Claim, landed: int, lie: float) -> None:
        """Move a rival's cards to the pile: the claimed rank if it was the truth, and any others if it was a lie."""
        hand = self.odds[seat]
        pile = self.odds[self.pile]
        matching = self._matching[claim.rank]
        expected = sum([hand[card] for card in matching], 1e-9)
        for card in matching:
            if went := (1 - lie) * min(1.0, hand[card] * claim.size / expected):
                for odds in self.odds:
                    odds[card] *= 1 - went
                pile[card] += went
        strays = landed - (1 - lie) * min(landed, claim.size)
        share = min(1.0, strays / max(1, self.sizes[seat]))
        left = 1 - share
        self.odds[self.pile] = [there + chance * share for there, chance in zip(pile, hand, strict=True)]
        self.odds[seat] = [chance * left for chance in hand]

    def doubt(self, seat: int, rank: Rank, factor: float) -> None:
        """Multiply the odds that a seat holds each card of a rank by `factor`, which is between 0 and 1."""
        hand = self.odds[seat]
        for card in _OF_RANK[rank]:
            if hand[card]:
                scale = 1 / (1 - hand[card] * (1 - factor))
                hand[card] *= factor
                for odds in self.odds:
                    odds[card] *= scale

    def move_pile(self, place: int, seen: Cards, memory: float) -> None:
        if place != self._me:
            self.odds[place] = list(map(add, self.odds[place], self.odds[self.pile]))
        self.odds[self.pile] = [0.0] * len(self.odds[self.pile])
        self.locate(seen, place)
        self.resize(self.pile, place, self.sizes[self.pile])
        self._fade_and_normalise(memory)

    def follow_move(self, source: int, target: int, size: int, seen: Cards) -> None:
        """Move some of a place's cards to another. Unless they were `seen`, they could be any of them."""
        if seen:
            self.locate(seen, target)
            return
        share = size / max(size + _NEVER_ALL, self.sizes[source])
        leaving = self.odds[source]
        self.odds[target] = [there + chance * share for there, chance in zip(self.odds[target], leaving, strict=True)]
        self.odds[source] = [chance * (1 - share) for chance in leaving]

    def know_hand(self, seat: int, cards: Cards) -> None:
        """Record that a seat holds these cards and no others."""
        others = [place for place, size in enumerate(self.sizes) if size and place not in (seat, self._me)]
        for index, chance in enumerate(self.odds[seat]):
            self.odds[seat][index] = 0.0
            elsewhere = sum(self.odds[place][index] for place in others)
            for place in others if chance else ():
                self.odds[place][index] += chance * (
                    self.odds[place][index] / elsewhere if elsewhere else 1 / len(others)
                )
        self.locate(cards, seat)

    def snapshot(self) -> Odds:
        return [odds.copy() for odds in self.odds]

    def _shares(self) -> list[float]:
        """For each place, the chance that a card is there if nothing is known about the card."""
        unseen = [0 if place == self._me else size for place, size in enumerate(self.sizes)]
        return [size / max(1, sum(unseen)) for size in unseen]

    def _fade_and_normalise(self, memory: float) -> None:
        """Forget a share of what is known, then rescale so that places have their sizes and each card sums to 1."""
        mine = [0.0] * len(self.odds[0]) if self._me is None else self.odds[self._me]
        shares = self._shares()
        places = [place for place, size in enumerate(self.sizes) if size and place != self._me]
        for place in places:
            odds = self.odds[place]
            if memory < 1:
                faded = (1 - memory) * shares[place]
                odds = [0.0 if held else chance * memory + faded for chance, held in zip(odds, mine, strict=True)]
            certain = len([chance for chance in odds if chance > _AS_GOOD_AS_CERTAIN])
            scale = max(self.sizes[place] - certain, 0.02) / max(sum(odds) - certain, 0.02)
            self.odds[place] = [chance * scale for chance in odds]
        scales = [1 / total if total else 1.0 for total in map(sum, zip(*self.odds, strict=True))]
        for place in places:
            self.odds[place] = list(map(mul, self.odds[place], scales))


def _weight_of_hands(weights: Sequence[float], size: int) -> float:
    """The sum, over every hand of this size, of the product of its cards' weights."""
    by_size = [1.0] + [0.0] * size
    for weight in filter(None, weights):
        for smaller in reversed(range(size)):
            by_size[smaller + 1] += by_size[smaller] * weight
    return by_size[size]
