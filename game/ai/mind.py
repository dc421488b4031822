"""What one seat believes: where the cards are, who lies, who calls, and whether the top play is true."""

from typing import NamedTuple

from game.ai.decision import Dossier
from game.ai.habits import Ledger, lie_rates_for
from game.ai.tracing import Trails
from game.engine import events
from game.engine.cards import Card, Cards
from game.engine.views import View

_LIE_SIZES = (0.5, 0.3, 0.12, 0.05, 0.03)  # how often a lie claims 1, 2, 3, 4 or more cards


class Suspicion(NamedTuple):
    """The chances of a rival's play, going by its cards alone."""

    lie: float
    could: float  # that they held enough of the rank
    exact: float  # that they held just so many
    none: float  # that they held none


def looks_wrong(play: events.Played) -> bool:
    """A skip, or a miscount that showed: there for all to see, though nothing points it out."""
    return play.landed != play.claim.size or play.due not in (None, play.claim.rank)


class Mind:
    """Follows a seat's events. It is only a cache: a new one that reads the same view believes the same."""

    def __init__(self, view: View, dossier: Dossier, memory: float = 1.0) -> None:
        dealt = next(iter(view.events))
        assert isinstance(dealt, events.Dealt) and view.seat is not None
        self.me, self._rules, self._memory = view.seat, view.rules, memory
        self.trails = Trails(view.rules.deck, self.me, dealt.hands[self.me], dealt.sizes)
        self.ledger = Ledger(view.rules, dossier)
        self.suspicion = Suspicion(0.0, 1.0, 1.0, 0.0)  # of the last play by a rival
        self.turned: set[Card] = set()  # the cards that the whole table has seen
        self.passers: set[int] = set()  # who has passed on this pile, and not played since
        self.yet_to_move = set(view.seats)  # who has not played or passed in this game
        self.has_spoken = False  # since the last move
        self.shown: Cards = ()  # by this seat, since the last move
        self._before_top = self.trails.snapshot()
        self._read = 0

    def catch_up(self, view: View) -> None:
        for event in view.events.since(self._read):
            self._observe(event)
            self.ledger.observe(event)
        self._read = len(view.events)

    def _observe(self, event: events.Event) -> None:
        trails = self.trails
        if not isinstance(event, events.Said | events.Showed):
            self.has_spoken, self.shown = False, ()
        match event:
            case events.Played():
                self._played(event)
            case events.Passed(on_last_cards=False):
                self.passers.add(event.seat)
                self.yet_to_move.discard(event.seat)
                if event.seat != self.me:
                    trails.doubt(event.seat, self.ledger.pile[-1].claim.rank, 0.4)
            case events.Called():
                if event.accused != self.me:
                    trails.odds = self._before_top
                    trails.doubt(event.accused, event.claim.rank, 0.5)
                trails.locate(event.cards, trails.pile)
                self.turned.update(event.cards)
            case events.PickedUp():
                self._clear_pile(event.seat, event.cards, event.slipped)
            case events.PutAside():
                self._clear_pile(trails.aside, (), event.slipped)
            case events.BlindLearned():
                trails.locate(event.cards, trails.pile)
            case events.Showed():
                trails.locate(event.cards, event.seat)
                self.turned.update(event.cards)
                if event.seat == self.me:
                    self.shown = event.cards
            case events.Said():
                self.has_spoken |= event.seat == self.me

    def _played(self, play: events.Played) -> None:
        trails = self.trails
        if play.seat == self.me:
            trails.locate(play.cards, trails.pile)
        else:
            self._before_top = trails.snapshot()
            self.suspicion = self._judge(play)
            trails.follow_play(play.seat, play.claim, play.landed, self.suspicion.lie)
            trails.doubt(play.seat, play.claim.rank, 0.5)  # true or false, a play seldom keeps any back
        trails.resize(play.seat, trails.pile, play.landed + play.slipped)
        self.passers.discard(play.seat)
        self.yet_to_move.discard(play.seat)

    def _judge(self, play: events.Played) -> Suspicion:
        """Weigh how often this claim would be made truly against how often as a lie."""
        size, holding = play.claim.size, self.trails.holding(play.seat, play.claim.rank)
        exact, more = sum(holding[size : size + 1]), sum(holding[size + 1 :])
        rate = sum(lie_rates_for(self.ledger.habits[play.seat], play)) / 2
        urge = 0.25 if play.due is None else 0.2 + holding[0] * (0.3 if self._rules.passes_on_turn else 0.8)
        lie = _LIE_SIZES[min(size, len(_LIE_SIZES)) - 1] * urge * 1.5 * rate / (1 - rate)
        return Suspicion(lie / (lie + exact + 0.25 * more), exact + more, exact, holding[0])

    def _clear_pile(self, place: int, seen: Cards, slipped: tuple[int, ...]) -> None:
        for seat, extra in enumerate(slipped):
            self.trails.resize(seat, self.trails.pile, extra)
        self.trails.move_pile(place, seen, self._memory)
        self.passers = set()
