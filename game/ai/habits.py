"""Reading a player's habits from what was turned over or picked up."""

from collections import Counter
from collections.abc import Sequence
from math import log

from msgspec.structs import astuple, replace

from game.ai.decision import ACTED, NO_GESTURES, Dossier, Gesture, Gestures, Habits, Read
from game.engine import events
from game.engine.actions import Line
from game.engine.cards import Cards
from game.engine.rules import Rules
from game.engine.views import View

USUAL_LIE_RATE = 0.4
_LONGEST_MEMORY = 60  # plays seen; an older record is scaled down to this, so that a change of habit still shows
# Before a habit is worth a remark:
_FEWEST_PLAYS = 8
_FEWEST_CHANCES = 20


def usual_call_rate(rules: Rules) -> float:
    return 0.1 if rules.calls_out_of_turn else 0.25  # where all may call, each does so less


# Each rate starts from what is usual and moves towards what was seen.


def lie_rate(habits: Habits) -> float:
    return (habits.lies + 4 * USUAL_LIE_RATE) / (habits.lies + habits.truths + 4)


def call_rate(habits: Habits) -> float:
    return (habits.calls + 1) / (habits.chances + 5)


def big_call_rate(habits: Habits) -> float:
    return (habits.big_calls + 3 * call_rate(habits)) / (habits.big_chances + 3)


def wrong_call_rate(habits: Habits) -> float:
    return (habits.wrong_calls + 1) / (habits.calls + 3)


def trust(habits: Habits) -> float:
    """From -1, for talk that always proved false, through 0 for a stranger's, to 1."""
    return (habits.true_words - habits.false_words) / (habits.true_words + habits.false_words + 3)


def meaning_of(habits: Habits, gesture: Gesture | None) -> float:
    """The log of how many times the odds of a lie have been higher when they acted so."""
    if gesture not in ACTED:
        return 0.0
    usual = lie_rate(habits)
    lies = getattr(habits, f"{gesture}_lies")
    truths = getattr(habits, f"{gesture}_truths")
    return log((lies / usual + 1.5) / (truths / (1 - usual) + 1.5))


def lie_rates_for(habits: Habits, play: events.Played) -> tuple[float, float]:
    """How often they lie in plays like this one: by whether it is a lead, and by whether it is big."""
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
    """The habits that are plain enough to remark on."""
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
    """What the holders of these views saw of a seat in one game. A play that several of them saw counts once."""
    calling = Habits()
    seen: dict[int, Habits] = {}
    for view in views:
        ledger = Ledger(view.rules, (Habits(),) * len(view.seats))
        ledger.gestures = gestures
        for event in view.events:
            ledger.observe(event)
        calling = ledger.habits[seat]  # calls are public, so any one view has them all
        seen |= {number: lesson for (number, about), lesson in ledger.lessons.items() if about == seat}
    calls = {name: getattr(calling, name) for name in ("calls", "chances", "big_calls", "big_chances", "wrong_calls")}
    return sum(seen.values(), Habits(**calls))


def recent(habits: Habits) -> Habits:
    """A stored record, scaled down if it is long, and mended if its parts exceed their wholes."""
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


class Ledger:
    """Every seat's habits, from the dossier and then from one viewer's events."""

    def __init__(self, rules: Rules, dossier: Dossier) -> None:
        self.habits = list(map(recent, dossier))
        self.lessons: dict[tuple[int, int], Habits] = {}  # what each play that was seen taught, by its number and seat
        self.pile: list[events.Played] = []
        self.gestures = NO_GESTURES
        self.times_caught: Counter[int] = Counter()  # in this game
        self.times_wrong: Counter[int] = Counter()  # in calls
        self._rules = rules
        self._sizes: list[int] = []
        self._doubts: dict[int, dict[int, bool]] = {}
        # In this game, by the kind of play and whether it was a lie.
        self._seen: Counter[tuple[object, bool]] = Counter()

    def plays_like(self, play: events.Played) -> tuple[int, int]:
        """The lies and the truths seen among that seat's plays of the same size, as a lead or not."""
        return self._seen[_kind(play), True], self._seen[_kind(play), False]

    @property
    def opinions(self) -> dict[int, bool]:
        """For each seat that has spoken of the top play, whether it doubts it."""
        return self._doubts.get(self.pile[-1].number, {}) if self.pile else {}

    def observe(self, event: events.Event) -> None:
        match event:
            case events.Played():
                self._played(event)
            case events.Called():
                self._called(event)
            case events.PickedUp():
                self._study(event.cards, event.slipped)
                self._sizes[event.seat] += event.size
                self._clear_pile(event.slipped)
            case events.PutAside():
                self._clear_pile(event.slipped)
            case events.Said() if self.pile and (not event.holding or event.holding.rank is self.pile[-1].claim.rank):
                self._doubts.setdefault(self.pile[-1].number, {})[event.seat] = event.line is not Line.VOUCH
            case events.Dealt():
                self._sizes = list(event.sizes)

    def _played(self, play: events.Played) -> None:
        self.pile.append(play)
        self._sizes[play.seat] -= play.landed + play.slipped
        if not self._sizes[play.seat]:
            return  # the last call is free, and says nothing of the caller
        big = play.claim.size > 1
        for seat in self._rules.callers(play.seat, len(self.habits)):
            old = self.habits[seat]
            self.habits[seat] = replace(old, chances=old.chances + 1, big_chances=old.big_chances + big)

    def _called(self, call: events.Called) -> None:
        self._note(self.pile[-1], bool(call.faults))
        self.times_caught[call.accused] += bool(call.faults)
        self.times_wrong[call.seat] += not call.faults
        if self._sizes[call.accused]:
            self.habits[call.seat] += Habits(
                calls=1, big_calls=int(call.claim.size > 1), wrong_calls=int(not call.faults)
            )

    def _study(self, cards: Cards, slipped: tuple[int, ...]) -> None:
        """A pile that is picked up tells its taker who lied below the top, and everyone who slipped cards in."""
        *covered, top = self.pile
        if cards and not any(slipped) and not top.slipped:
            start = 0
            for play in covered:
                self._note(play, bool(events.faults_of(cards[start : start + play.landed], play.claim, play.due)))
                start += play.landed
            return
        unexplained = list(slipped)
        for play in covered:
            if play.seat != top.seat and unexplained[play.seat] > 0:
                unexplained[play.seat] -= 1
                self._note(play, lie=True)

    def _note(self, play: events.Played, lie: bool) -> None:
        self._seen[_kind(play), lie] += 1
        lead = int(play.due is None)
        big = int(play.claim.size > 1)
        taught = {
            seat: Habits(true_words=1) if doubted == lie else Habits(false_words=1)
            for seat, doubted in self._doubts.get(play.number, {}).items()
        }
        own = (
            Habits(lies=1, lead_lies=lead, big_lies=big) if lie else Habits(truths=1, lead_truths=lead, big_truths=big)
        )
        if (gesture := self.gestures.get(play.number)) in ACTED:
            own = replace(own, **{f"{gesture}_{'lies' if lie else 'truths'}": 1})
        taught[play.seat] = taught[play.seat] + own if play.seat in taught else own
        for seat, lesson in taught.items():
            self.habits[seat] += lesson
            self.lessons[play.number, seat] = lesson

    def _clear_pile(self, slipped: tuple[int, ...]) -> None:
        self._sizes = [size - extra for size, extra in zip(self._sizes, slipped, strict=True)]
        self.pile = []
        self._doubts = {}
