"""Learns each player's habits from the plays that were turned over or picked up."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log

from msgspec.structs import astuple, replace

from game.ai.decision import ACTED, NO_GESTURES, Gesture, Gestures, Habits, Read, TableHabits
from game.engine import events
from game.engine.actions import Line
from game.engine.cards import Cards
from game.engine.rules import Rules
from game.engine.views import View

USUAL_LIE_RATE = 0.4
_LONGEST_MEMORY = 60  # plays seen; a longer history is scaled down to this, so that a change of habit shows
# A habit is not remarked on until there is this much evidence.
_FEWEST_PLAYS = 8
_FEWEST_CHANCES = 20


def usual_call_rate(rules: Rules) -> float:
    return 0.1 if rules.calls_out_of_turn else 0.25  # where everybody may call, each seat calls less


# Each rate below starts at a prior and moves towards the observed rate as counts grow.


def lie_rate(habits: Habits) -> float:
    return (habits.lies + 4 * USUAL_LIE_RATE) / (habits.lies + habits.truths + 4)


def call_rate(habits: Habits) -> float:
    return (habits.calls + 1) / (habits.chances + 5)


def big_call_rate(habits: Habits) -> float:
    return (habits.big_calls + 3 * call_rate(habits)) / (habits.big_chances + 3)


def wrong_call_rate(habits: Habits) -> float:
    return (habits.wrong_calls + 1) / (habits.calls + 3)


def trust(habits: Habits) -> float:
    """How reliable a player's talk is: -1 if it always proved false, 0 if unknown, 1 if it always proved true."""
    return (habits.true_words - habits.false_words) / (habits.true_words + habits.false_words + 3)


def gesture_log_odds(habits: Habits, gesture: Gesture | None) -> float:
    """How much this player's gesture has raised the odds of a lie, as a log ratio. It is 0 for no gesture."""
    if gesture not in ACTED:
        return 0.0
    usual = lie_rate(habits)
    lies = getattr(habits, f"{gesture}_lies")
    truths = getattr(habits, f"{gesture}_truths")
    return log((lies / usual + 1.5) / (truths / (1 - usual) + 1.5))


def lie_rates_for(habits: Habits, play: events.Played) -> tuple[float, float]:
    """Two lie rates for plays like this one: among leads or non-leads, and among big or small claims."""
    return (
        _rate_within(habits, play.due is None, habits.lead_lies, habits.lead_truths),
        _rate_within(habits, play.claim.size > 1, habits.big_lies, habits.big_truths),
    )


def _rate_within(habits: Habits, inside: bool, lies: int, truths: int) -> float:
    if not inside:
        lies = habits.lies - lies
        truths = habits.truths - truths
    return (lies + 3 * lie_rate(habits)) / (lies + truths + 3)


def noticed(habits: Habits, rules: Rules) -> list[Read]:
    """The habits that are strong enough for an opponent to remark on."""
    reads = []
    if (plays := habits.lies + habits.truths) >= _FEWEST_PLAYS:
        if habits.lies >= 0.65 * plays:
            reads.append(Read.BLUFFS_OFTEN)
        elif habits.lies <= 0.2 * plays:
            reads.append(Read.BLUFFS_RARELY)
    if habits.chances >= _FEWEST_CHANCES:
        usual = usual_call_rate(rules)
        if habits.calls >= 2 * usual * habits.chances:
            reads.append(Read.CALLS_OFTEN)
        elif habits.calls <= usual / 3 * habits.chances:
            reads.append(Read.CALLS_RARELY)
    return reads


def learn(views: Sequence[View], seat: int, gestures: Gestures = NO_GESTURES) -> Habits:
    """The habits that these viewers saw a seat show in one game. A play that several of them saw counts once."""
    calling = Habits()
    seen: dict[int, Habits] = {}
    for view in views:
        habit_tracker = HabitTracker(view.rules, (Habits(),) * len(view.seats))
        habit_tracker.gestures = gestures
        for event in view.events:
            habit_tracker.observe(event)
        calling = habit_tracker.habits[seat]  # calls are public, so any one view has them all
        seen |= {
            number: observation for (number, about), observation in habit_tracker.observations.items() if about == seat
        }
    calls = {name: getattr(calling, name) for name in ("calls", "chances", "big_calls", "big_chances", "wrong_calls")}
    return sum(seen.values(), Habits(**calls))


@lru_cache(maxsize=64)  # every decision asks for each seat's, and they do not change during a game
def recent(habits: Habits) -> Habits:
    """Stored habits, scaled down to the longest history, with each count limited to the total that it is part of."""
    scale = _LONGEST_MEMORY / max(_LONGEST_MEMORY, habits.lies + habits.truths)
    kept = Habits(*(max(0, round(count * scale)) for count in astuple(habits)))
    calls = min(kept.calls, kept.chances)
    return replace(
        kept,
        lead_lies=min(kept.lead_lies, kept.lies),
        lead_truths=min(kept.lead_truths, kept.truths),
        big_lies=min(kept.big_lies, kept.lies),
        big_truths=min(kept.big_truths, kept.truths),
        calls=calls,
        big_calls=min(kept.big_calls, kept.big_chances),
        wrong_calls=min(kept.wrong_calls, calls),
    )


def _kind(play: events.Played) -> tuple[int, bool, int]:
    return play.seat, play.due is None, min(play.claim.size, 4)


class HabitTracker:
    """Every seat's habits: those known at the deal, updated from one viewer's events."""

    def __init__(self, rules: Rules, past_habits: TableHabits) -> None:
        self.habits = list(map(recent, past_habits))
        # The counts that each revealed play added, by play number and seat.
        self.observations: dict[tuple[int, int], Habits] = {}
        self.pile: list[events.Played] = []
        self.gestures = NO_GESTURES
        self.times_caught: Counter[int] = Counter()  # lies caught in this game, by seat
        self.times_wrong: Counter[int] = Counter()  # wrong calls in this game, by seat
        self._rules = rules
        self._sizes: list[int] = []
        self._doubts: dict[int, dict[int, bool]] = {}
        # The plays revealed in this game, counted by kind and by whether they were lies.
        self._seen: Counter[tuple[object, bool]] = Counter()

    def plays_like(self, play: events.Played) -> tuple[int, int]:
        """How many lies and truths that seat has shown in plays of the same size, among leads or non-leads."""
        return self._seen[_kind(play), True], self._seen[_kind(play), False]

    @property
    def opinions(self) -> dict[int, bool]:
        """For each seat that has talked about the top play, whether it doubts that play."""
        return self._doubts.get(self.pile[-1].number, {}) if self.pile else {}

    def observe(self, event: events.Event) -> None:
        match event:
            case events.Played():
                self._played(event)
            case events.Called():
                self._called(event)
            case events.PickedUp():
                self._learn_from_pickup(event.cards, event.slipped)
                self._sizes[event.seat] += event.size
                self._clear_pile(event.slipped)
            case events.PutAside():
                self._clear_pile(event.slipped)
            case events.Said() if self.pile and (not event.holding or event.holding.rank is self.pile[-1].claim.rank):
                self._doubts.setdefault(self.pile[-1].number, {})[event.seat] = event.line is not Line.VOUCH
            case events.Moved():
                event.resize(self._sizes)
            case events.Dealt():
                self._sizes = list(event.sizes)

    def _played(self, play: events.Played) -> None:
        self.pile.append(play)
        self._sizes[play.seat] -= play.landed + play.slipped
        if not self._sizes[play.seat]:
            return  # a call on last cards is free, so it shows no habit
        big = play.claim.size > 1
        for seat in self._rules.callers(play.seat, len(self.habits)):
            old = self.habits[seat]
            self.habits[seat] = replace(old, chances=old.chances + 1, big_chances=old.big_chances + big)

    def _called(self, call: events.Called) -> None:
        self._count_play(self.pile[-1], bool(call.faults))
        self.times_caught[call.accused] += bool(call.faults)
        self.times_wrong[call.seat] += not call.faults
        if self._sizes[call.accused]:
            self.habits[call.seat] += Habits(
                calls=1, big_calls=int(call.claim.size > 1), wrong_calls=int(not call.faults)
            )

    def _learn_from_pickup(self, cards: Cards, slipped: tuple[int, ...]) -> None:
        """Learn from a pick-up. The taker sees which covered plays were lies; everyone sees who miscounted."""
        *covered, top = self.pile
        if cards and not any(slipped) and not top.slipped:
            start = 0
            for play in covered:
                self._count_play(play, bool(events.faults_of(cards[start : start + play.landed], play.claim, play.due)))
                start += play.landed
            return
        unexplained = list(slipped)
        for play in covered:
            if play.seat != top.seat and unexplained[play.seat] > 0:
                unexplained[play.seat] -= 1
                self._count_play(play, lie=True)

    def _count_play(self, play: events.Played, lie: bool) -> None:
        self._seen[_kind(play), lie] += 1
        lead = int(play.due is None)
        big = int(play.claim.size > 1)
        counts = {
            seat: Habits(true_words=1) if doubted == lie else Habits(false_words=1)
            for seat, doubted in self._doubts.get(play.number, {}).items()
        }
        own = (
            Habits(lies=1, lead_lies=lead, big_lies=big) if lie else Habits(truths=1, lead_truths=lead, big_truths=big)
        )
        if (gesture := self.gestures.get(play.number)) in ACTED:
            own = replace(own, **{f"{gesture}_{'lies' if lie else 'truths'}": 1})
        counts[play.seat] = counts[play.seat] + own if play.seat in counts else own
        for seat, observation in counts.items():
            self.habits[seat] += observation
            self.observations[play.number, seat] = observation

    def _clear_pile(self, slipped: tuple[int, ...]) -> None:
        self._sizes = [size - extra for size, extra in zip(self._sizes, slipped, strict=True)]
        self.pile = []
        self._doubts = {}
