"""Following a game from one point of view: tracing the cards, and judging each play by them."""

from typing import NamedTuple

from game.ai.card_tracking import Trails
from game.engine import events
from game.engine.cards import Cards
from game.engine.rules import Rules

_LIE_SIZES = (0.5, 0.3, 0.12, 0.05, 0.03)  # how often a lie claims 1, 2, 3, 4 or more cards


class Suspicion(NamedTuple):
    """The chances of a play, going by its cards alone."""

    lie: float
    could: float  # that they held enough of the rank
    exact: float  # that they held just so many
    none: float  # that they held none


def looks_wrong(play: events.Played) -> bool:
    """A skip, or a miscount that showed: there for all to see, though nothing points it out."""
    return play.landed != play.claim.size or play.due not in (None, play.claim.rank)


def is_dump(play: events.Played) -> bool:
    return play.claim.size > 4


def weigh_claim(rules: Rules, holding: list[float], size: int, leading: bool, lie_rate: float) -> Suspicion:
    """How often a claim would be made truly against how often as a lie, given the odds of each holding of its rank."""
    exact = sum(holding[size : size + 1])
    more = sum(holding[size + 1 :])
    urge = 0.25 if leading else 0.2 + holding[0] * (0.3 if rules.passes_on_turn else 0.8)
    lie = _LIE_SIZES[min(size, len(_LIE_SIZES)) - 1] * urge * 1.5 * lie_rate / (1 - lie_rate)
    return Suspicion(lie / (lie + exact + 0.25 * more), exact + more, exact, holding[0])


class Observer:
    """A seat, or for None someone in the room who has seen no hand."""

    def __init__(self, rules: Rules, dealt: events.Dealt, me: int | None) -> None:
        self._rules = rules
        self._me = me
        self.trails = Trails(rules.deck, me, () if me is None else dealt.hands[me], dealt.sizes)
        self.suspicion = Suspicion(0.0, 1.0, 1.0, 0.0)  # of the last play by anyone else
        self.most_they_could_hold = 0  # of the rank that it claimed
        self._before_top = self.trails.snapshot()

    def see_play(self, play: events.Played, landed: int, lie_rate: float) -> None:
        trails = self.trails
        (size, rank) = play.claim
        if play.seat == self._me:
            trails.locate(play.cards, trails.pile)
        else:
            self._before_top = trails.snapshot()
            holding = trails.holding(play.seat, rank)
            self.suspicion = weigh_claim(self._rules, holding, size, not play.due, lie_rate)
            self.most_they_could_hold = len(holding) - 1
            trails.follow_play(play.seat, play.claim, landed, self.suspicion.lie)
            trails.doubt(play.seat, rank, 0.5)  # true or false, a play seldom keeps any back
        trails.resize(play.seat, trails.pile, landed)

    def see_call(self, call: events.Called) -> None:
        if call.accused != self._me:
            self.trails.odds = self._before_top
            self.trails.doubt(call.accused, call.claim.rank, 0.5)
        self.trails.locate(call.cards, self.trails.pile)

    def see_pile_go(self, place: int, seen: Cards, sizes: list[int], memory: float) -> None:
        """`sizes` are those of every place as they really were, now that miscounts have come to light."""
        self.trails.sizes = sizes.copy()
        self.trails.move_pile(place, seen if place == self._me else (), memory)
