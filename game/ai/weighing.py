"""Every move worth a thought, and what each is worth to the seat, in cards shed."""

from collections.abc import Iterator
from random import Random

from game.ai.levels import Level
from game.ai.mind import Mind
from game.engine.actions import Action, Call, Do, Pass, Play, SpendJoker
from game.engine.cards import RANKS, Card, Cards, Claim, Rank
from game.engine.events import Fault, faults_of
from game.engine.views import View

Option = tuple[float, Action]

_CARD = 0.45  # shedding a card
_RANK = 0.8  # shedding the last card of a rank, which saves a turn
_PICK_UP = 0.7  # each card of a pile
_LEAD = 1.2  # winning the lead, where a call does
_JOKER = 0.7
_WILD = 1.5  # keeping a dealt joker for the end


class Weighing:
    def __init__(self, view: View, mind: Mind, level: Level) -> None:
        self._view, self._mind, self._level = view, mind, level
        self._me, self._rules = mind.me, view.rules
        self._groups: dict[Rank, list[Card]] = {}
        for card in view.hand:
            self._groups.setdefault(card.rank, []).append(card)
        self._wild = tuple(self._groups.pop(Rank.JOKER, ()))
        # Besides the pile, a call is for the lead in a game of passing and for a joker in a game of jokers.
        self._prize = _LEAD * self._rules.passes_on_turn + _JOKER * self._rules.has(Do.JOKER)

    def way_out(self) -> Play | None:
        """The whole hand, if it can go down truthfully."""
        hand, due = self._view.hand, self._view.rank_due
        claim = Claim(len(hand), due or next(iter(self._groups), Rank.ACE))
        if faults_of(hand, claim, due) or self._rules.why_not_claim(due, len(hand), claim):
            return None
        return Play(self._me, hand, claim)

    def suspicion(self, rng: Random) -> float:
        """The chance, as this seat sees it, that the top play is a lie."""
        top = self._view.pile[-1]
        visibly_wrong = top.landed != top.claim.size or top.due not in (None, top.claim.rank)
        if visibly_wrong and rng.random() < self._level.attention + 0.2 * (top.landed - top.claim.size - 1):
            return 1.0
        swayed = self._level.gullibility * bool(self._mind.doubters - {top.seat})
        return 1 - (1 - self._mind.top_lie) * (1 - swayed)

    def call(self, lie: float, rng: Random) -> Option:
        view, top = self._view, self._view.pile[-1]
        pile, threat = _PICK_UP * view.pile_size, self._threat(top.seat)
        worth = lie * (threat * pile + self._prize) - (1 - lie) * (pile + threat * self._prize)
        if lie > 0.95:  # nobody is patient with a barefaced dump, or with a liar who is nearly out
            worth += max(0, top.landed - 2) + 2 * (view.hand_sizes[top.seat] <= 2)
        # Where turns can be passed, piles grow only by patience. It comes and goes, so that no lie is ever safe.
        patience = self._level.patience * (1.0 if self._rules.passes_on_turn else 0.25) * rng.uniform(0.2, 1.8)
        return worth - patience, Call(self._me)

    def turn(self, rng: Random) -> Iterator[Option]:
        """The ways to use a turn, calling apart."""
        view = self._view
        honest = view.may(Do.PASS) and rng.random() < self._level.scruples
        if view.may(Do.PASS):
            sweeps = len(view.passed) == len(view.seats) - 1
            yield _LEAD * sweeps, Pass(self._me)
        if view.may(Do.JOKER):
            yield 0.04 * view.pile_size - _JOKER / 2, SpendJoker(self._me)
        for cards, claim in self._plays():
            refused = self._rules.why_not_claim(view.rank_due, len(cards), claim)
            if not refused and not (honest and faults_of(cards, claim, view.rank_due)):
                yield self._worth(cards, claim), Play(self._me, cards, claim)

    def _plays(self) -> Iterator[tuple[Cards, Claim]]:
        due = self._view.rank_due
        by_size = sorted(self._groups, key=lambda rank: -len(self._groups[rank]))
        for rank in [due] if due else by_size[:3]:
            true, junk = tuple(self._groups.get(rank, ())), self._junk(rank)
            if true:
                yield true, Claim(len(true), rank)
            elif self._wild:
                yield self._wild[:1], Claim(1, rank)
            for extra in range(1, min(3, len(junk)) + 1):
                yield junk[:extra], Claim(extra, rank)
                if true and extra < 3:
                    yield true + junk[:extra], Claim(len(true) + extra, rank)
                    yield true + junk[:extra], Claim(len(true), rank)
                elif extra > 1:
                    yield junk[:extra], Claim(extra - 1, rank)
        if due and due not in self._groups and (skipped := self._groups.get(due.above())):
            yield tuple(skipped), Claim(len(skipped), due.above())

    def _junk(self, rank: Rank) -> Cards:
        """The cards of other ranks, those that will be missed least first."""
        stride = self._rules.rank_step * len(self._view.seats)
        coming = [rank.above(stride * turns) for turns in range(1, 4)]
        ranks = sorted(self._groups, key=lambda other: (other in coming, len(self._groups[other])))
        return tuple(card for other in ranks if other is not rank for card in self._groups[other])

    def _worth(self, cards: Cards, claim: Claim) -> float:
        view = self._view
        emptied = sum(group[-1] in cards for group in self._groups.values())
        shed = _CARD * len(cards) + _RANK * emptied - _WILD * sum(card in cards for card in self._wild)
        faults = faults_of(cards, claim, view.rank_due)
        if not faults:
            return shed
        caught = self._chance_of_call(cards, claim, faults)
        penalty = self._level.caution * _PICK_UP * view.pile_size + self._prize / 2
        return (1 - caught) * (shed + self._level.daring) - caught * penalty

    def _chance_of_call(self, cards: Cards, claim: Claim, faults: Fault) -> float:
        view, mind = self._view, self._mind
        left = len(view.hand) - len(cards)
        if not left:
            return 1.0  # the last call is free
        room = len(self._rules.deck) - 4 * (len(RANKS) - 1) - claim.size  # true cards that others could still hold
        if room < 0:
            return 1.0
        unnoticed = 0.25 if Fault.SKIP in faults else 1.0
        if Fault.COUNT in faults:
            unnoticed *= 1 - 0.9 * self._rules.chance_to_show(len(cards), claim.size, len(view.hand))
        for seat in mind.watchers(self._me):
            knows = sum(mind.trails.holding(seat, claim.rank)[room + 1 :])
            hunch = min(0.9, mind.call_rate(seat) * (0.6 + 0.25 * claim.size + (left <= 2)))
            unnoticed *= (1 - 0.85 * knows) * (1 - hunch)
        return 1 - unnoticed

    def _threat(self, seat: int) -> float:
        """How much of this seat's danger comes from that rival: the shorter the hand, the more."""
        dangers = [0.0 if other == self._me else (size + 2) ** -2 for other, size in enumerate(self._view.hand_sizes)]
        return dangers[seat] / sum(dangers)
