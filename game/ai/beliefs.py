"""What one seat believes about where the cards are, how its own claims look, and who lies and calls."""

from game.ai.claim_history import ClaimHistory
from game.ai.decision import NO_GESTURES, Gestures, TableHabits
from game.ai.habits import USUAL_LIE_RATE, HabitTracker, lie_rates_for
from game.ai.impressions import Impressions
from game.ai.suspicion import Observer, Suspicion
from game.ai.temper import Tempers
from game.engine import events
from game.engine.cards import Card, Cards
from game.engine.views import View


class Beliefs:
    """Follows one seat's events. It is only a cache: a new instance that reads the same view has the same state."""

    def __init__(
        self, view: View, past_habits: TableHabits, memory: float = 1.0, tempers: Tempers | None = None
    ) -> None:
        dealt = next(iter(view.events))
        assert isinstance(dealt, events.Dealt) and view.seat is not None
        self.me = view.seat
        self._rules = view.rules
        self._seats = len(view.seats)
        self._memory = memory
        self._own = Observer(view.rules, dealt, self.me)
        # Knows only what everyone knows, so it shows how this seat's claims will look.
        self.public = Observer(view.rules, dealt, None)
        self.card_tracker = self._own.card_tracker
        self.habit_tracker = HabitTracker(view.rules, past_habits)
        self.impressions = Impressions(self._seats)
        self.claims = ClaimHistory()
        self.tempers = tempers or Tempers()
        self.turned: set[Card] = set()  # the cards that the whole table has seen
        self.passers: set[int] = set()  # the seats that have passed on this pile and not played since
        self.top_had_passed = False
        self.undealt = len(view.rules.deck) - sum(dealt.sizes)
        self.yet_to_move = set(view.seats)  # the seats that have not played or passed in this game
        self.has_spoken = False  # whether this seat has talked since the last move
        self.shown: Cards = ()  # the cards that this seat has shown since the last move
        self._last_pile_went_to = self.card_tracker.aside
        self._read = 0

    @property
    def suspicion(self) -> Suspicion:
        """The odds about the latest play by a rival."""
        return self._own.suspicion

    @property
    def most_they_could_hold(self) -> int:
        """The most cards of the claimed rank that the rival could have held before the latest rival play.

        Every other card of that rank is known to be elsewhere.
        """
        return self._own.most_they_could_hold

    def catch_up(self, view: View, gestures: Gestures = NO_GESTURES) -> None:
        """Read the events that have happened since the last call."""
        self.habit_tracker.gestures = gestures
        for event in view.events.since(self._read):
            self._observe(event)
            self.habit_tracker.observe(event)
            self.claims.observe(event)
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
                self.public.see_call(event)
                self.impressions.see_call(event, free=not self.card_tracker.sizes[event.accused])
                self.turned.update(event.cards)
            case events.PickedUp():
                self._clear_pile(event.seat, event.cards, event.slipped)
            case events.PutAside():
                self._clear_pile(self.card_tracker.aside, (), event.slipped)
            case events.BlindLearned():
                self.card_tracker.locate(event.cards, self.card_tracker.pile)
            case events.Showed():
                self.card_tracker.locate(event.cards, event.seat)
                self.public.card_tracker.locate(event.cards, event.seat)
                self.turned.update(event.cards)
                if event.seat == self.me:
                    self.shown = event.cards
            case events.Moved():
                self._own.see_move(event)
                self.public.see_move(event)
            case events.Seen():
                for observer in (self._own, self.public):
                    observer.see_cards(event, self.habit_tracker.pile, self._last_pile_went_to)
                self.turned.update(event.seen_by(None).cards)
            case events.Said():
                self.has_spoken |= event.seat == self.me

    def _played(self, play: events.Played) -> None:
        seat = play.seat
        card_tracker = self.card_tracker
        public = self.public
        self._own.see_play(play, play.landed, sum(lie_rates_for(self.habit_tracker.habits[seat], play)) / 2)
        card_tracker.resize(seat, card_tracker.pile, play.slipped)
        # A player is not told whether their own miscount showed, so assume that the others missed any that could hide.
        might_miss = self._rules.chance_to_show(play.landed, play.claim.size, hand_size=0) < 1
        public.see_play(play, play.claim.size if might_miss else play.landed, USUAL_LIE_RATE)
        callers = self._rules.callers(seat, self._seats) if card_tracker.sizes[seat] else ()
        self.impressions.see_play(play, callers, public.suspicion.lie, public.card_tracker.sizes[card_tracker.pile])
        self.top_had_passed = seat in self.passers
        self.passers.discard(seat)
        self.yet_to_move.discard(seat)

    def _passed(self, seat: int) -> None:
        rank = self.habit_tracker.pile[-1].claim.rank
        self.passers.add(seat)
        self.yet_to_move.discard(seat)
        self.public.card_tracker.doubt(seat, rank, 0.4)
        if seat != self.me:
            self.card_tracker.doubt(seat, rank, 0.4)

    def _clear_pile(self, place: int, seen: Cards, slipped: tuple[int, ...]) -> None:
        for seat, extra in enumerate(slipped):
            self.card_tracker.resize(seat, self.card_tracker.pile, extra)
        sizes = self.card_tracker.sizes
        for observer in (self._own, self.public):
            observer.see_pile_go(place, seen, sizes, self._memory)
        self.passers = set()
        self._last_pile_went_to = place
