"""Who has done what to whom in one game, as the whole room saw it."""

from collections import Counter
from collections.abc import Iterable

from game.ai.decision import Gesture
from game.ai.temper import Tempers
from game.engine import events
from game.engine.actions import Line

Pair = tuple[int, int]  # who did it, and to whom


class Grudges:
    def __init__(self, hotheads: Iterable[int] = ()) -> None:
        self.moment = 0  # events so far, but for those that would tell whether Tod was said
        self.tempers = Tempers(hotheads)
        self.new_tempers: list[Pair] = []  # those that the latest play or call brought on
        self.play: events.Played | None = None  # the latest, even once it has left the table
        self.call: events.Called | None = None  # on that play
        self.act: Gesture | None = None  # that a person made with it
        self.opinions: dict[int, bool] = {}  # for each other seat that spoke of that play, whether it doubted
        self.plays: Counter[int] = Counter()
        self.words: Counter[int] = Counter()
        self.good_tips: Counter[int] = Counter()  # opinions that a call bore out
        self.bad_tips: Counter[int] = Counter()
        self.forgot_tod: Counter[int] = Counter()  # and was caught
        self.caught: Counter[Pair] = Counter()
        self.wronged: Counter[Pair] = Counter()
        self.doubted: Counter[Pair] = Counter()
        self.robbed: Counter[Pair] = Counter()
        self.fed: Counter[Pair] = Counter()  # the biggest pile that a call between them cost the second
        self._on_the_table = False
        self._acts: dict[tuple[int, Gesture], list[int]] = {}  # the numbers of the plays that a seat acted so
        self._lies: dict[int, bool] = {}  # by the number of each play that was turned over

    @property
    def acted_alike(self) -> list[int]:
        """The earlier plays that the same person acted as they did the latest."""
        return self._acts[self.play.seat, self.act][:-1] if self.play and self.act else []

    @property
    def act_was_a_lie(self) -> bool | None:
        """Of the last of those, if it was turned over."""
        return self._lies.get(self.acted_alike[-1]) if self.acted_alike else None

    def see_act(self, play: events.Played, gesture: Gesture) -> None:
        self.act = gesture
        self._acts.setdefault((play.seat, gesture), []).append(play.number)

    def observe(self, event: events.Event) -> None:
        if not _counts(event):
            return
        self.moment += 1
        self._follow_tempers(event)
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
            pairs = [*self.wronged]  # a temper takes several wrong calls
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
    """Tod, its lapse and the passes after either are no part of what is talked about, nor of when."""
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
