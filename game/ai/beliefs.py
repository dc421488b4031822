"""What one seat believes: where the cards are, what the others make of its own, who lies and who calls."""

from game.ai.decision import NO_GESTURES, Dossier, Gestures
from game.ai.habits import USUAL_LIE_RATE, Ledger, lie_rates_for
from game.ai.impressions import Impressions
from game.ai.suspicion import Observer, Suspicion
from game.ai.temper import Tempers
from game.engine import events
from game.engine.cards import Card, Cards
from game.engine.views import View


class Mind:
    """Follows a seat's events. It is only a cache: a new one that reads the same view believes the same."""

    def __init__(self, view: View, dossier: Dossier, memory: float = 1.0, hothead: bool = False) -> None:
        dealt = next(iter(view.events))
        assert isinstance(dealt, events.Dealt) and view.seat is not None
        self.me = view.seat
        self._rules = view.rules
        self._seats = len(view.seats)
        self._memory = memory
        self._own = Observer(view.rules, dealt, self.me)
        self.room = Observer(view.rules, dealt, None)  # what everyone knows, and so how this seat's claims will look
        self.trails = self._own.trails
        self.ledger = Ledger(view.rules, dossier)
        self.impressions = Impressions(self._seats)
        self.tempers = Tempers([self.me] if hothead else [])
        self.turned: set[Card] = set()  # the cards that the whole table has seen
        self.passers: set[int] = set()  # who has passed on this pile, and not played since
        self.top_had_passed = False
        self.undealt = len(view.rules.deck) - sum(dealt.sizes)
        self.yet_to_move = set(view.seats)  # who has not played or passed in this game
        self.has_spoken = False  # since the last move
        self.shown: Cards = ()  # by this seat, since the last move
        self._read = 0

    @property
    def suspicion(self) -> Suspicion:
        """Of the last play by a rival."""
        return self._own.suspicion

    @property
    def most_they_could_hold(self) -> int:
        """Of the rank of the last play by a rival, before it. Every other such card is known to be elsewhere."""
        return self._own.most_they_could_hold

    def catch_up(self, view: View, gestures: Gestures = NO_GESTURES) -> None:
        self.ledger.gestures = gestures
        for event in view.events.since(self._read):
            self._observe(event)
            self.ledger.observe(event)
            self.tempers.observe(event)
        self._read = len(view.events)

    def _observe(self, event: events.Event) -> None:
        if not isinstance(event, events.Said | events.Showed):
            self.has_spoken = False
            self.shown = ()
        match event:
            case events.Played():
                self._played(event)
            case events.Passed(on_last_cards=False):
                self._passed(event.seat)
            case events.Called():
                self._own.see_call(event)
                self.room.see_call(event)
                self.impressions.see_call(event, free=not self.trails.sizes[event.accused])
                self.turned.update(event.cards)
            case events.PickedUp():
                self._clear_pile(event.seat, event.cards, event.slipped)
            case events.PutAside():
                self._clear_pile(self.trails.aside, (), event.slipped)
            case events.BlindLearned():
                self.trails.locate(event.cards, self.trails.pile)
            case events.Showed():
                self.trails.locate(event.cards, event.seat)
                self.room.trails.locate(event.cards, event.seat)
                self.turned.update(event.cards)
                if event.seat == self.me:
                    self.shown = event.cards
            case events.Said():
                self.has_spoken |= event.seat == self.me

    def _played(self, play: events.Played) -> None:
        seat = play.seat
        trails = self.trails
        room = self.room
        self._own.see_play(play, play.landed, sum(lie_rates_for(self.ledger.habits[seat], play)) / 2)
        trails.resize(seat, trails.pile, play.slipped)
        # A player is not told whether their own miscount showed, so the room is taken to miss any that it might.
        might_miss = self._rules.chance_to_show(play.landed, play.claim.size, hand_size=0) < 1
        room.see_play(play, play.claim.size if might_miss else play.landed, USUAL_LIE_RATE)
        callers = self._rules.callers(seat, self._seats) if trails.sizes[seat] else ()
        self.impressions.see_play(play, callers, room.suspicion.lie, room.trails.sizes[trails.pile])
        self.top_had_passed = seat in self.passers
        self.passers.discard(seat)
        self.yet_to_move.discard(seat)

    def _passed(self, seat: int) -> None:
        rank = self.ledger.pile[-1].claim.rank
        self.passers.add(seat)
        self.yet_to_move.discard(seat)
        self.room.trails.doubt(seat, rank, 0.4)
        if seat != self.me:
            self.trails.doubt(seat, rank, 0.4)

    def _clear_pile(self, place: int, seen: Cards, slipped: tuple[int, ...]) -> None:
        for seat, extra in enumerate(slipped):
            self.trails.resize(seat, self.trails.pile, extra)
        sizes = self.trails.sizes
        for observer in (self._own, self.room):
            observer.see_pile_go(place, seen, sizes, self._memory)
        self.passers = set()
