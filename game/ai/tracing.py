"""Where each card probably is, from what one seat has seen."""

from collections.abc import Iterable, Sequence

from game.engine.cards import DECK, JOKERS, RANKS, Card, Cards, Claim, Rank

_INDEX = {card: index for index, card in enumerate(DECK + JOKERS)}
_NEVER = 1e-9


class Trails:
    """For every place (each hand, the pile, and out of play), the chance that each card is there."""

    def __init__(self, deck: Cards, me: int, hand: Cards, sizes: Sequence[int]) -> None:
        self._me = me
        self.pile, self.aside = len(sizes), len(sizes) + 1
        self.sizes = [*sizes, 0, len(deck) - sum(sizes)]
        self._matching = {rank: [_INDEX[card] for card in deck if card.counts_as(rank)] for rank in RANKS}
        self._odds = [[share] * len(deck) for share in self._shares()]
        self.locate(hand, me)

    def holding(self, seat: int, rank: Rank) -> list[float]:
        """The chance that a seat holds exactly 0, 1, 2... cards that are true for a rank."""
        odds = [1.0]
        for card in self._matching[rank]:
            if (chance := self._odds[seat][card]) > _NEVER:
                odds = [a * (1 - chance) + b * chance for a, b in zip([*odds, 0.0], [0.0, *odds], strict=True)]
        return odds

    def locate(self, cards: Iterable[Card], place: int) -> None:
        for card in cards:
            index = _INDEX[card]
            for odds in self._odds:
                odds[index] = 0.0
            self._odds[place][index] = 1.0

    def resize(self, source: int, target: int, count: int) -> None:
        self.sizes[source] -= count
        self.sizes[target] += count

    def follow_play(self, seat: int, claim: Claim, landed: int, lie: float) -> None:
        """Move a rival's cards to the pile: the claimed rank if it was the truth, and any others if it was a lie."""
        hand, pile, matching = self._odds[seat], self._odds[self.pile], self._matching[claim.rank]
        expected = sum(hand[card] for card in matching) + _NEVER
        for card in matching:
            went = (1 - lie) * min(1.0, hand[card] * claim.size / expected)
            for odds in self._odds:
                odds[card] *= 1 - went
            pile[card] += went
        share = min(1.0, lie * landed / max(1, self.sizes[seat]))
        for card, chance in enumerate(hand):
            pile[card] += chance * share
            hand[card] -= chance * share

    def doubt(self, seat: int, rank: Rank, factor: float) -> None:
        """Make it less likely, short of certainty, that a seat holds a rank."""
        for card in self._matching[rank]:
            total = 1 - self._odds[seat][card] * (1 - factor)
            self._odds[seat][card] *= factor
            for odds in self._odds:
                odds[card] /= total

    def move_pile(self, place: int, seen: Cards, memory: float) -> None:
        if place != self._me:
            self._odds[place] = [a + b for a, b in zip(self._odds[place], self._odds[self.pile], strict=True)]
        self._odds[self.pile] = [0.0] * len(self._odds[self.pile])
        self.locate(seen, place)
        self.resize(self.pile, place, self.sizes[self.pile])
        self._balance(memory)

    def snapshot(self) -> list[list[float]]:
        return [odds.copy() for odds in self._odds]

    def restore(self, snapshot: list[list[float]]) -> None:
        self._odds = snapshot

    def _shares(self) -> list[float]:
        """The chance of each place for a card of which nothing is known."""
        unseen = max(1, sum(self.sizes) - self.sizes[self._me])
        return [0.0 if place == self._me else size / unseen for place, size in enumerate(self.sizes)]

    def _balance(self, memory: float) -> None:
        """Fade the trails, then fit them to the facts: places have their sizes, and each card is in one place."""
        mine = self._odds[self._me]
        fading = max(1 - memory, _NEVER)  # never quite nothing, so that a wrong guess can be recovered from
        for place, share in enumerate(self._shares()):
            if place != self._me:
                odds = self._odds[place]
                kept = (1 - fading) * self.sizes[place] / (sum(odds) + _NEVER)
                self._odds[place] = [(o * kept + fading * share) * (1 - m) for o, m in zip(odds, mine, strict=True)]
        totals = [sum(chances) or 1.0 for chances in zip(*self._odds, strict=True)]
        self._odds = [[chance / total for chance, total in zip(odds, totals, strict=True)] for odds in self._odds]
