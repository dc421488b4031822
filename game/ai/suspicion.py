"""Follows a game from one point of view, tracking the cards and estimating the odds that each play is a lie."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.card_tracking import CardTracker
from game.engine import events
from game.engine.cards import Cards
from game.engine.rules import Rules

_LIE_SIZES = (0.5, 0.3, 0.12, 0.05, 0.03)  # how often a lie claims 1, 2, 3, 4 or more cards
_LIES_THAT_PASS_A_GLIMPSE = 0.3  # the share of lies in which a card drawn by chance is true


class Suspicion(NamedTuple):
    """The odds about one play, estimated from the cards alone."""

    lie: float
    could: float  # the chance that the player held at least the claimed count of the rank
    exact: float  # the chance that they held exactly that count
    none: float  # the chance that they held none


def looks_wrong(play: events.Played) -> bool:
    """Whether the play is a skip or a miscount that showed. Anybody can see these, but the game does not mark them."""
    return play.landed != play.claim.size or play.due not in (None, play.claim.rank)


def is_dump(play: events.Played) -> bool:
    return play.claim.size > 4


def estimate_claim(rules: Rules, holding: list[float], size: int, leading: bool, lie_rate: float) -> Suspicion:
    """Estimate the odds of a lie. `holding[n]` is the chance that the player held n cards of the claimed rank."""
    exact = sum(holding[size : size + 1])
    more = sum(holding[size + 1 :])
    urge = 0.25 if leading else 0.2 + holding[0] * (0.3 if rules.passes_on_turn else 0.8)
    lie = _LIE_SIZES[min(size, len(_LIE_SIZES)) - 1] * urge * 1.5 * lie_rate / (1 - lie_rate)
    return Suspicion(lie / (lie + exact + 0.25 * more), exact + more, exact, holding[0])


class Observer:
    """Tracks the cards for one seat or, if `me` is None, for an onlooker who has seen no hand."""

    def __init__(self, rules: Rules, dealt: events.Dealt, me: int | None) -> None:
        self._rules = rules
        self._me = me
        self.card_tracker = CardTracker(rules.deck, me, () if me is None else dealt.hands[me], dealt.sizes)
        self.suspicion = Suspicion(0.0, 1.0, 1.0, 0.0)  # about the latest play by another seat
        self.most_they_could_hold = 0  # cards of the rank that the same play claimed
        self._before_top = self.card_tracker.snapshot()

    def see_play(self, play: events.Played, landed: int, lie_rate: float) -> None:
        card_tracker = self.card_tracker
        (size, rank) = play.claim
        if play.seat == self._me:
            card_tracker.locate(play.cards, card_tracker.pile)
        else:
            self._before_top = card_tracker.snapshot()
            holding = card_tracker.holding(play.seat, rank)
            self.suspicion = estimate_claim(self._rules, holding, size, not play.due, lie_rate)
            self.most_they_could_hold = len(holding) - 1
            card_tracker.follow_play(play.seat, play.claim, landed, self.suspicion.lie)
            # Whether or not they lie, a player seldom keeps cards of the claimed rank.
            card_tracker.doubt(play.seat, rank, 0.5)
        card_tracker.resize(play.seat, card_tracker.pile, landed)

    def see_call(self, call: events.Called) -> None:
        if call.accused != self._me:
            self.card_tracker.odds = self._before_top
            self.card_tracker.doubt(call.accused, call.claim.rank, 0.5)
        self.card_tracker.locate(call.cards, self.card_tracker.pile)

    def see_move(self, move: events.Moved) -> None:
        card_tracker = self.card_tracker
        places = {events.OffHand.ASIDE: card_tracker.aside, events.OffHand.TOP_PLAY: card_tracker.pile}
        source, target = (each if isinstance(each, int) else places[each] for each in (move.source, move.target))
        follow = partial(card_tracker.follow_move, source, target, move.size, move.seen_by(self._me).cards)
        follow()
        if card_tracker.pile not in (source, target):
            self._also_before_top(follow)
        card_tracker.resize(source, target, move.size)

    def see_cards(self, seen: events.Seen, pile: Sequence[events.Played], last_pile_went_to: int) -> None:
        """`pile` is the plays that are on the table. Any other play that is shown has gone with the last pile."""
        card_tracker = self.card_tracker
        cards = seen.seen_by(self._me).cards
        if seen.play is None and len(cards) == card_tracker.sizes[seen.owner] and not pile:
            card_tracker.know_hand(seen.owner, cards)
        elif seen.play is None:
            card_tracker.locate(cards, seen.owner)
        elif not pile:
            card_tracker.locate(cards, last_pile_went_to)
        else:
            card_tracker.locate(cards, card_tracker.pile)
            self._also_before_top(partial(card_tracker.locate, cards, card_tracker.pile))
            if cards and seen.play == pile[-1].number and seen.owner != self._me:
                self._judge_by(cards, pile[-1])

    def _judge_by(self, cards: Cards, top: events.Played) -> None:
        if events.false_cards(cards, top.claim):
            self.suspicion = Suspicion(1.0, 0.0, 0.0, self.suspicion.none)
        elif len(cards) >= top.claim.size:
            self.suspicion = Suspicion(0.0, 1.0, 1.0, 0.0)
        elif self.suspicion.could:
            lie = self.suspicion.lie * _LIES_THAT_PASS_A_GLIMPSE
            self.suspicion = self.suspicion._replace(lie=lie / (lie + 1 - self.suspicion.lie), none=0.0)

    def _also_before_top(self, change: Callable[[], None]) -> None:
        """Make a change to the odds that a call goes back to."""
        now = self.card_tracker.odds
        self.card_tracker.odds = self._before_top
        change()
        self.card_tracker.odds = now

    def see_pile_go(self, place: int, seen: Cards, sizes: list[int], memory: float) -> None:
        """Move the pile to a place. `sizes` are the true sizes of all the places, with hidden miscounts included."""
        self.card_tracker.sizes = sizes.copy()
        self.card_tracker.move_pile(place, seen if place == self._me else (), memory)
