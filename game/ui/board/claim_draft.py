"""The claim that the person is preparing."""

from game.ai.decision import ACTED, Gesture
from game.engine.cards import Cards, Claim, Rank
from game.engine.claims import Claims
from game.engine.reasons import Reason
from game.ui.text.refusals import Refusal


class ClaimDraft:
    """The claim follows the cards and the rank due, until it is changed on purpose."""

    def __init__(self) -> None:
        self.blind = False
        self.gesture: Gesture | None = None
        self.cards: Cards = ()
        self.claims = Claims()
        self._rank: Rank | None = None
        self._count: int | None = None

    def follow(self, claims: Claims, chosen: Cards) -> None:
        if claims.due is not self.claims.due:
            self._rank = None
        if chosen != self.cards:
            self._count = None
        self.claims = claims
        self.cards = chosen

    def reset(self) -> None:
        self.blind = False
        self.gesture = None
        self._rank = None
        self._count = None

    def set(self, claim: Claim) -> None:
        self.blind = False
        self._rank = claim.rank
        self._count = claim.size

    def next_gesture(self) -> None:
        gestures = (None, *ACTED)
        self.gesture = gestures[(gestures.index(self.gesture) + 1) % len(gestures)]

    def flip_blind(self) -> None:
        self.blind = not self.blind
        self._count = None

    @property
    def claim(self) -> Claim | None:
        first_picked = next((card.rank for card in self.cards if card.rank is not Rank.JOKER), None)
        rank = self._rank or self.claims.due or first_picked
        if not rank and not self.cards:
            return None
        usual_count = min(1, len(self.cards)) if self.blind else len(self.cards)
        return Claim(self._count or usual_count, rank or Rank.ACE)

    @property
    def going(self) -> Cards:
        """As many of the picked cards as will be played. In a blind play the table draws which ones."""
        return self.cards[: self.claim.size] if self.blind and self.claim else self.cards

    @property
    def counts(self) -> list[int]:
        if self.blind or not self.cards:
            return list(range(1, len(self.cards) + 1))
        return list(self.claims.counts.get(len(self.cards), ()))

    def why_not(self) -> Reason | None:
        if not self.cards:
            return Refusal.NO_CARDS_PICKED()
        return self.claims.refusals.get(len(self.going))

    def choose_rank(self, rank: Rank) -> None:
        if rank in self.claims.ranks:
            self._rank = rank

    def step_rank(self, step: int) -> None:
        self.choose_rank(self.claim.rank.above(step) if self.claim else Rank.TWO)

    def step_count(self, step: int) -> None:
        if self.claim:
            self.set_count(self.claim.size + step)

    def set_count(self, count: int) -> None:
        if count in self.counts:
            self._count = count
