"""Stages the first try at the first stop: the person leads, gets away with a lie, can catch two, and is wrongly called.

The deal is stacked. The rivals then act on their own views alone, as they always do, so the person can spoil the plan.
"""

from collections import Counter
from random import Random

from msgspec.structs import replace

from game.ai.characters import CAST
from game.ai.decision import NO_GESTURES, Cues, Decision, Gestures, Mood, Opponent
from game.ai.manner import tell_of
from game.engine.actions import Call, Do, Pass, Play
from game.engine.cards import RANKS, Card, Cards, Claim, Suit
from game.engine.events import Called, Dealt, Played, faults_of
from game.engine.state import Phase
from game.engine.views import View

PERSON_SEAT = 0
LIAR_SEAT = 1
LIES_TO_CATCH = 2

_RIVALS_PAIRS = 5
_MOST_LIES = 4
_MOST_PLAYS = 30  # after this many, the rivals play as usual whatever has happened
_NEVER_RACES = 3600.0  # seconds of thought, which "Let another lead" skips
_CHANCES_TO_LIE = 2  # in one pile, before the liar goes ahead


def stacked_hands(rng: Random) -> list[Cards]:
    """The person has a pair and four odd cards. Each rival has one card of each of those ranks, and five pairs."""
    pair, *ranks = rng.sample(RANKS, len(RANKS))
    hands: list[list[Card]] = [[], [], []]
    for rank, owners in [(pair, (0, 0, 1, 2)), *((rank, (0, 1, 2)) for rank in ranks[:4])]:
        for owner, suit in zip(owners, rng.sample(list(Suit), len(owners)), strict=True):
            hands[owner].append(Card(rank, suit))
    for hand, suits in zip(hands[1:], (list(Suit)[::2], list(Suit)[1::2]), strict=True):
        hand += [Card(rank, suit) for rank in rng.sample(ranks[4:], _RIVALS_PAIRS) for suit in suits]
    return [tuple(hand) for hand in hands]


class StagedRival:
    """Plays its part until the staging is over, and from then on as `usual`."""

    def __init__(self, usual: Opponent, character: str, tells: int) -> None:
        self._usual = usual
        self._tell = tell_of(CAST[character], tells)

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        staging = _Staging(view)
        if staging.is_over or view.phase not in (Phase.RACE, Phase.TURN):
            return self._usual.decide(view, seed, gestures)
        seat = view.seat
        assert seat is not None
        if seat != LIAR_SEAT and staging.wants_a_wrong_call:
            return Decision(Call(seat), 0.8, Cues(Mood.SUSPICIOUS))
        if not view.may(Do.PLAY):
            return Decision(None)
        if seat == LIAR_SEAT and (lie := staging.lie()):
            return Decision(lie, 1.0, Cues(Mood.NERVOUS, self._tell))
        decision = Decision(staging.honest_move(), 0.8, Cues(Mood.CALM))
        return replace(decision, think=_NEVER_RACES) if view.phase is Phase.RACE else decision


class _Staging:
    """How far the staging has come, as one rival's view shows it."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view = view
        self._seat = view.seat
        self._plays = [event for event in view.events if isinstance(event, Played)]
        calls = [event for event in view.events if isinstance(event, Called)]
        self._caught = sum(call.seat == PERSON_SEAT and bool(call.faults) for call in calls)
        self._wronged = any(call.accused == PERSON_SEAT and not call.faults for call in calls)
        # With this deal, a play of the person's that is not a lead is most likely a lie.
        self._followed = any(play.seat == PERSON_SEAT and play.due for play in self._plays)
        self._their_cards = view.hand_sizes[PERSON_SEAT]

    @property
    def is_over(self) -> bool:
        return (self._wronged and self._followed and self._caught >= LIES_TO_CATCH) or len(self._plays) >= _MOST_PLAYS

    @property
    def wants_a_wrong_call(self) -> bool:
        """A lead is the play most likely to be true."""
        top = self._view.top
        return top is not None and top.seat == PERSON_SEAT and not (top.due or self._wronged)

    def lie(self) -> Play | None:
        """The liar's lie, if one is due. They alternate: four of a rank that the person was dealt, then one card."""
        view = self._view
        own = [play for play in self._plays if play.seat == self._seat]
        lies = sum(bool(faults_of(play.cards, play.claim, play.due)) for play in own)
        if self._caught >= LIES_TO_CATCH or lies >= _MOST_LIES or not self._plays or self._waits_for_their_lie():
            return None
        dealt = next(event for event in view.events if isinstance(event, Dealt)).hands[self._seat]
        odd = [rank for rank, size in Counter(card.rank for card in dealt).items() if size == 1]
        claimed = {play.claim.rank for play in self._plays}
        rank = view.rank_due or min(odd, key=claimed.__contains__)
        size = 1 if lies % 2 else 4
        junk = sorted((card for card in view.hand if card.rank is not rank), key=lambda card: -self._held(card))
        if (view.top and view.top.seat == self._seat) or (size > 1 and rank not in odd) or len(junk) <= size + 2:
            return None
        return Play(self._seat, tuple(junk[:size]), Claim(size, rank))

    def honest_move(self) -> Play | Pass:
        """It leads its odd cards, which the person can follow, and never covers a play that the person should call."""
        view = self._view
        card = min(view.hand, key=lambda card: (card.rank is not view.rank_due, self._held(card)))
        top = view.top
        if top and (card.rank is not view.rank_due or self._leaves_the_top_alone(top)):
            return Pass(self._seat)
        return Play(self._seat, (card,), Claim(1, card.rank))

    def _leaves_the_top_alone(self, top: Played) -> bool:
        return top.seat == self._seat or (top.seat == LIAR_SEAT and PERSON_SEAT not in self._view.passed)

    def _waits_for_their_lie(self) -> bool:
        """Whether to leave the person another turn in this pile. Somebody must play, or the pile would be swept."""
        view = self._view
        if self._followed or self._their_cards < 2:
            return False
        rivals_plays = sum(play.seat != PERSON_SEAT for play in view.pile)
        holds_one = any(view.rank_due in (None, card.rank) for card in view.hand)
        return rivals_plays < _CHANCES_TO_LIE and holds_one

    def _held(self, card: Card) -> int:
        return sum(each.rank is card.rank for each in self._view.hand)
