"""Counts who has caught, doubted and robbed whom in one game, from public events only."""

from collections import Counter
from collections.abc import Iterable

from game.ai.claim_history import ClaimHistory
from game.ai.decision import Gesture
from game.ai.temper import Tempers
from game.engine import events
from game.engine.actions import Line

Pair = tuple[int, int]  # the seat that acted, and the seat that it acted against


class Grudges:
    def __init__(self, tempers: Tempers | None = None) -> None:
        self.moment = 0  # the number of events so far, not counting those that would reveal whether Tod was said
        self.tempers = tempers or Tempers()
        self.claims = ClaimHistory()
        self.new_tempers: list[Pair] = []  # the pairs whose temper the latest play or call changed
        self.play: events.Played | None = None  # the latest play, even after it has left the table
        self.call: events.Called | None = None  # the call on that play
        self.act: Gesture | None = None  # the gesture that a person made with that play
        self.opinions: dict[int, bool] = {}  # for each other seat that talked about that play, whether it doubted
        self.plays: Counter[int] = Counter()
        self.words: Counter[int] = Counter()
        self.good_tips: Counter[int] = Counter()  # opinions that a call proved right
        self.bad_tips: Counter[int] = Counter()
        self.forgot_tod: Counter[int] = Counter()  # times that each seat was caught without Tod
        self.caught: Counter[Pair] = Counter()
        self.wronged: Counter[Pair] = Counter()
        self.doubted: Counter[Pair] = Counter()
        self.robbed: Counter[Pair] = Counter()
        # The biggest pile that the second seat picked up by losing a call to the first.
        self.fed: Counter[Pair] = Counter()
        self._on_the_table = False
        self._acts: dict[tuple[int, Gesture], list[int]] = {}  # play numbers, by seat and gesture
        self._lies: dict[int, bool] = {}  # whether each play that was turned over was a lie, by its number

    @property
    def acted_alike(self) -> list[int]:
        """The numbers of the earlier plays with the same person and gesture as the latest play."""
        return self._acts[self.play.seat, self.act][:-1] if self.play and self.act else []

    @property
    def act_was_a_lie(self) -> bool | None:
        """Whether the last play in `acted_alike` was a lie, or None if it was not turned over."""
        return self._lies.get(self.acted_alike[-1]) if self.acted_alike else None

    def see_act(self, play: events.Played, gesture: Gesture) -> None:
        self.act = gesture
        self._acts.setdefault((play.seat, gesture), []).append(play.number)

    def observe(self, event: events.Event) -> None:
        if not _counts(event):
            return
        self.moment += 1
        self._follow_tempers(event)
        self.claims.observe(event)
        match event:
            case events.Played():
                self.play = event
                self.call = None
                self.act = None
                self.opinions = {}
                self._on_the_table = True
                self.plays[event.seat] += 1
            case events.Said():
                self._said(event)
            case events.Called():
                self._called(event)
            case events.PickedUp():
                self._on_the_table = False
                if self.call:
                    pair = self.call.winner, self.call.loser
                    self.fed[pair] = max(self.fed[pair], event.size)
            case events.PutAside():
                self._on_the_table = False
            case events.JokerWon() if event.victim is not None:
                self.robbed[event.seat, event.victim] += 1
            case events.Caught():
                self.forgot_tod[event.accused] += 1

    def _follow_tempers(self, event: events.Event) -> None:
        if isinstance(event, events.Played | events.Called):
            pairs = [*self.wronged]  # only a pair with wrong calls can have a temper
            before = [self.tempers.of(*pair) for pair in pairs]
            self.tempers.observe(event)
            changed = (pair for pair, temper in zip(pairs, before, strict=True) if self.tempers.of(*pair) is not temper)
            self.new_tempers = [pair for pair in changed if self.tempers.of(*pair)]

    def _said(self, said: events.Said) -> None:
        self.words[said.seat] += 1
        if self.play and self._on_the_table and said.seat != self.play.seat and said.line is not Line.HOLDING:
            self.opinions[said.seat] = said.line is Line.DOUBT
            if said.line is Line.DOUBT:
                self.doubted[said.seat, self.play.seat] += 1

    def _called(self, call: events.Called) -> None:
        assert self.play
        self.call = call
        lie = bool(call.faults)
        self._lies[self.play.number] = lie
        (self.caught if lie else self.wronged)[call.seat, call.accused] += 1
        for seat, doubted in self.opinions.items():
            (self.good_tips if doubted == lie else self.bad_tips)[seat] += 1


def _counts(event: events.Event) -> bool:
    """Whether talk may depend on the event. Tod, a lapse and passes on last cards would reveal a missed Tod."""
    if isinstance(event, events.Passed):
        return not event.on_last_cards
    return not isinstance(event, events.TodSaid | events.Lapsed)


def done_by(tally: Counter[Pair], seat: int) -> int:
    return sum(times for (doer, _), times in tally.items() if doer == seat)


def done_to(tally: Counter[Pair], seat: int) -> int:
    return sum(times for (_, target), times in tally.items() if target == seat)


def grudges_of(game: Iterable[events.Event]) -> Grudges:
    grudges = Grudges()
    for event in game:
        grudges.observe(event)
    return grudges
