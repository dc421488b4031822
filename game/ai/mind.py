"""What one seat believes: where the cards are, who lies, who calls, and whether the top play is true."""

from game.ai.decision import Dossier
from game.ai.tracing import Trails
from game.engine import events
from game.engine.actions import Line
from game.engine.cards import Cards
from game.engine.views import View

_USUAL_LIE_RATE = 0.4
_USUAL_CALL_RATE = 0.15
_LIE_SIZES = (0.5, 0.3, 0.12, 0.05, 0.03)  # how often a lie claims 1, 2, 3, 4 or more cards


class Mind:
    """Follows a seat's events. It is only a cache: a new one that reads the same view believes the same."""

    def __init__(self, view: View, seat: int, dossier: Dossier, memory: float) -> None:
        dealt = next(iter(view.events))
        assert isinstance(dealt, events.Dealt)
        self.me, self._rules, self._memory = seat, view.rules, memory
        self.trails = Trails(view.rules.deck, seat, dealt.hands[seat], dealt.sizes)
        self.top_lie = 0.0  # the chance that the top play's cards are not of the rank claimed
        self.doubters: set[int] = set()
        self.has_spoken = False  # since the last move
        self.shown: Cards = ()  # by this seat, since the last move
        self._lies = [habits.lies for habits in dossier]
        self._truths = [habits.truths for habits in dossier]
        self._calls = [habits.calls for habits in dossier]
        self._chances = [habits.chances for habits in dossier]
        self._pile: list[events.Played] = []
        self._before_top = self.trails.snapshot()
        self._read = 0

    def catch_up(self, view: View) -> None:
        for event in view.events.since(self._read):
            self._observe(event)
        self._read = len(view.events)

    def call_rate(self, seat: int) -> float:
        return (self._calls[seat] + 4 * _USUAL_CALL_RATE) / (self._chances[seat] + 4)

    def watchers(self, seat: int) -> list[int]:
        """Who may call that seat's plays."""
        seats = len(self._calls)
        if self._rules.calls_out_of_turn:
            return [other for other in range(seats) if other != seat]
        return [(seat + 1) % seats]

    def _observe(self, event: events.Event) -> None:
        trails = self.trails
        if not isinstance(event, events.Said | events.Showed):
            self.has_spoken, self.shown = False, ()
        match event:
            case events.Played():
                self._played(event)
            case events.BlindLearned():
                trails.locate(event.cards, trails.pile)
            case events.Passed(on_last_cards=False) if event.seat != self.me:
                trails.doubt(event.seat, self._pile[-1].claim.rank, 0.3)
            case events.Called():
                self._called(event)
            case events.PickedUp():
                self._recount(event.slipped)
                if event.cards and not any(event.slipped):
                    self._study(event.cards)
                self._clear_pile(event.seat, event.cards)
            case events.PutAside():
                self._recount(event.slipped)
                self._clear_pile(trails.aside, ())
            case events.Showed():
                trails.locate(event.cards, event.seat)
                if event.seat == self.me:
                    self.shown = event.cards
            case events.Said():
                self.has_spoken |= event.seat == self.me
                if event.line is not Line.VOUCH and event.seat != self.me:
                    self.doubters.add(event.seat)

    def _played(self, play: events.Played) -> None:
        trails = self.trails
        if play.seat == self.me:
            trails.locate(play.cards, trails.pile)
        else:
            self._before_top = trails.snapshot()
            self.top_lie = self._judge(play)
            trails.follow_play(play.seat, play.claim, play.landed, self.top_lie)
        trails.resize(play.seat, trails.pile, play.landed + play.slipped)
        self._pile.append(play)
        self.doubters = set()
        for seat in self.watchers(play.seat):
            self._chances[seat] += 1

    def _judge(self, play: events.Played) -> float:
        """Weigh how often this claim would be made truly against how often as a lie."""
        size, holding = play.claim.size, self.trails.holding(play.seat, play.claim.rank)
        if size >= len(holding):
            return 1.0
        truth = holding[size] + 0.15 * sum(holding[size + 1 :])
        forced = holding[0] * (0.5 if self._rules.passes_on_turn else 1.0)
        urge = 0.15 if play.due is None else forced + 0.15 * (1 - holding[0])
        rate = (self._lies[play.seat] + 4 * _USUAL_LIE_RATE) / (self._lies[play.seat] + self._truths[play.seat] + 4)
        reputation = rate / (1 - rate) * (1 - _USUAL_LIE_RATE) / _USUAL_LIE_RATE
        lie = _LIE_SIZES[min(size, len(_LIE_SIZES)) - 1] * urge * reputation
        return lie / (lie + truth)

    def _called(self, call: events.Called) -> None:
        if call.accused != self.me:
            self.trails.restore(self._before_top)
        self.trails.locate(call.cards, self.trails.pile)
        self._calls[call.seat] += 1
        (self._lies if call.faults else self._truths)[call.accused] += 1

    def _study(self, cards: Cards) -> None:
        """A pile that was picked up tells who lied below the top."""
        start = 0
        for play in self._pile[:-1]:
            faults = events.faults_of(cards[start : start + play.landed], play.claim, play.due)
            (self._lies if faults else self._truths)[play.seat] += 1
            start += play.landed

    def _recount(self, slipped: tuple[int, ...]) -> None:
        for seat, extra in enumerate(slipped):
            self.trails.resize(seat, self.trails.pile, extra)

    def _clear_pile(self, place: int, seen: Cards) -> None:
        self.trails.move_pile(place, seen, self._memory)
        self._pile = []
