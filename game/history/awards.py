"""The awards at the end of an evening: one for each person, each true, and no two that contradict each other.

There are three kinds, handed out in this order. A record goes only to somebody whom no other person beats at it. A fact
claims only the person's own figure. A courtesy is for somebody whose figures earn neither.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from game.history.person_totals import PersonTotals


class Prize(NamedTuple):
    """The award that one person gets. Its title and sentence are under its `name` in assets/text/awards.toml."""

    name: str
    times: int  # the figure in its sentence
    plays: int  # all the person's plays, for a sentence that gives the figure as a share
    lead: Literal["", "sole", "joint"] = ""  # for a record, whether another person equals it
    computers_played: bool = False  # a record is among people only, and its sentence must then say so


class _Room(NamedTuple):
    people: Sequence[PersonTotals]
    together: PersonTotals  # their sums, from which the room's averages follow


class _Award(NamedTuple):
    """`high` and `low` name the figures in which its title implies that the holder is high or low.

    Two awards contradict each other unless the holder of a `high` figure has more of it than the holder of a `low`.
    """

    name: str
    figure: str  # the attribute of `PersonTotals` that its sentence gives
    suits: Callable[[PersonTotals, _Room], bool] = lambda own, room: True
    least: int = 1  # the smallest figure that is worth an award
    high: tuple[str, ...] = ()
    low: tuple[str, ...] = ()
    ranked_by: str = ""  # what a record is in, if that is not its `figure`

    def measure(self, totals: PersonTotals) -> Fraction:
        return Fraction(getattr(totals, self.ranked_by or self.figure))


def _passes_for_honest(own: PersonTotals, room: _Room) -> bool:
    """Whether most of the person's plays were true, and the replay of the night's best lie will not be of theirs."""
    told_the_best_lie = own.best_lie == max(each.best_lie for each in room.people) > 0
    return own.truths > own.lies and not told_the_best_lie


def _is_the_most_honest(own: PersonTotals, room: _Room) -> bool:
    """Among people with the same share of true plays, it is the one who made the most."""
    best = max((each.honesty, each.truths) for each in room.people)
    return _passes_for_honest(own, room) and (own.honesty, own.truths) == best


_LYING = ("lies", "lies_through")
_GOOD_LIAR = ("lies_through", "lie_success")
_GOOD_CALLER = ("right_calls", "call_accuracy")

_RECORDS = (
    _Award(
        "silver_tongue",
        "lies_through",
        lambda own, room: own.lie_success >= room.together.lie_success,
        high=(*_LYING, *_GOOD_LIAR),
        low=("honesty",),
    ),
    _Award(
        "sharpest_nose",
        "right_calls",
        lambda own, room: own.call_accuracy >= room.together.call_accuracy,
        high=(*_GOOD_CALLER, "calls"),
    ),
    _Award("honest_soul", "truths", _is_the_most_honest, 2, high=("honesty",), low=_LYING, ranked_by="honesty"),
    _Award("daredevil", "biggest_bluff", least=2, high=("lies_through",), low=("honesty",)),
    _Award(
        "trigger_happy",
        "wrong_calls",
        lambda own, room: own.call_accuracy <= room.together.call_accuracy,
        least=2,
        high=("calls",),
        low=_GOOD_CALLER,
    ),
    _Award(
        "open_book", "lies_caught", lambda own, room: own.lie_success <= room.together.lie_success, 2, low=_GOOD_LIAR
    ),
    _Award("usual_suspect", "doubted", least=2),
    _Award("storyteller", "lies", least=2, high=_LYING, low=("honesty",)),
    _Award("collector", "picked_up", least=5, high=("picked_up",)),
    _Award("big_gulp", "biggest_pile", least=5, high=("picked_up",)),
    _Award(
        "trusting_heart",
        "lies_let_pass",
        lambda own, room: own.calls * len(room.people) <= room.together.calls,
        least=2,
        low=("calls", "right_calls"),
    ),
    _Award("good_sport", "forfeits", least=2),
    _Award("busy_hands", "plays", least=3),
)

_FACTS = (
    _Award("poker_face", "lies", lambda own, room: not own.lies_caught, high=("lie_success",)),
    _Award("sure_shot", "calls", lambda own, room: not own.wrong_calls, high=("call_accuracy",)),
    _Award("clean_hands", "plays", lambda own, room: not own.lies, high=("honesty",), low=_LYING),
    _Award("smooth_talker", "lies_through", high=_GOOD_LIAR),
    _Award("sleuth", "right_calls", high=_GOOD_CALLER),
    _Award("closer", "wins"),
    _Award("cleared", "doubted"),
    _Award("straight_talker", "truths", _passes_for_honest, high=("honesty",), low=_LYING),
    _Award("strong_arms", "picked_up", least=5, high=("picked_up",)),
    _Award("chancer", "lies", low=("honesty",)),
    _Award("speaks_up", "calls", high=("calls",)),
    _Award("peacekeeper", "games", lambda own, room: not own.calls, low=("calls",)),
    _Award("light_traveller", "games", lambda own, room: not own.picked_up, low=("picked_up",)),
)

_COURTESIES = ("good_company", "dark_horse", "lucky_charm", "cool_head", "mystery_guest", "tods_pet", "one_to_watch")
_OWN_NAME = "one_and_only"  # its title has the person's name in it, so it never runs out

AWARD_NAMES = (*(award.name for award in (*_RECORDS, *_FACTS)), *_COURTESIES, _OWN_NAME)


def hand_out(people: Mapping[str, PersonTotals], computers_played: bool) -> dict[str, Prize]:
    """One prize for each id in `people`, in the same order. The same figures always give the same prizes."""
    everybody = list(people.values())
    room = _Room(everybody, PersonTotals(*map(sum, zip(*everybody, strict=True))))
    given: dict[str, _Award] = {}
    for awards in (_RECORDS, _FACTS):
        earned = {person: [each for each in awards if _has_earned(own, each, room)] for person, own in people.items()}
        _give(earned, people, given)
    courtesies = iter(_COURTESIES)
    prizes = {}
    for person, own in people.items():
        if award := given.get(person):
            lead = _lead_of(own, award, room)
            prizes[person] = Prize(award.name, getattr(own, award.figure), own.plays, lead, computers_played)
        else:
            prizes[person] = Prize(next(courtesies, _OWN_NAME), own.games, own.plays)
    return prizes


def _has_earned(own: PersonTotals, award: _Award, room: _Room) -> bool:
    is_beaten = award in _RECORDS and award.measure(own) < max(map(award.measure, room.people))
    return not is_beaten and getattr(own, award.figure) >= award.least and award.suits(own, room)


def _lead_of(own: PersonTotals, award: _Award, room: _Room) -> Literal["", "sole", "joint"]:
    if award not in _RECORDS:
        return ""
    return "joint" if sum(award.measure(each) == award.measure(own) for each in room.people) > 1 else "sole"


def _give(earned: dict[str, list[_Award]], people: Mapping[str, PersonTotals], given: dict[str, _Award]) -> None:
    """Add to `given` while anybody has an award left to take. Whoever has the fewest to choose from goes first."""

    def is_free(award: _Award, person: str) -> bool:
        return not any(
            award is other
            or _contradicts(award, people[person], other, people[holder])
            or _contradicts(other, people[holder], award, people[person])
            for holder, other in given.items()
        )

    while True:
        earned = {
            person: free
            for person, awards in earned.items()
            if person not in given and (free := [each for each in awards if is_free(each, person)])
        }
        if not earned:
            return
        person = min(earned, key=lambda each: len(earned[each]))
        given[person] = _best_for(person, earned, people)


def _best_for(person: str, earned: Mapping[str, list[_Award]], people: Mapping[str, PersonTotals]) -> _Award:
    """The person's award in which they come nearest to the best of those who can still take it."""

    def share_of_the_best(award: _Award) -> Fraction:
        best = max(award.measure(people[other]) for other, awards in earned.items() if award in awards)
        return award.measure(people[person]) / best

    return max(earned[person], key=share_of_the_best)


def _contradicts(award: _Award, holder: PersonTotals, other: _Award, other_holder: PersonTotals) -> bool:
    return any(getattr(holder, figure) <= getattr(other_holder, figure) for figure in award.high if figure in other.low)
