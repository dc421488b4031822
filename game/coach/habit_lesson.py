"""One lesson about a person's habits, from their plays and calls in a few games."""

from collections.abc import Collection
from enum import auto
from math import sqrt
from typing import NamedTuple

from game.coach.luck import is_a_long_shot
from game.coach.review import Review
from game.engine.actions import Call, Do, Play
from game.engine.reasons import Cause, Reason

_CLEAR = 1.0  # standard errors, by which a habit must be off to be worth a lesson
_CHEAP_PILE = 5


class HabitLesson(Cause):
    CALL_MORE = auto()
    CALL_WITH_PROOF = auto()
    CALL_SMALLER_PILES = auto()
    LIE_MORE = auto()
    LIE_WITH_CARE = auto()
    KEEP_IT_UP = auto()


class HabitTally(NamedTuple):
    plays: int = 0
    lies: int = 0
    lies_caught: int = 0
    chances: int = 0  # plays that could have been called
    calls: int = 0  # less a wrong one on last cards, which is free
    calls_right: int = 0
    cards_lost: int = 0  # picked up after a wrong call of their own


def tally_of(review: Review) -> HabitTally:
    """One game's figures, from the seat's own view."""
    points = review.decision_points
    lies = [each for each in points if each.is_a_lie(each.made)]
    made = [(each.call, each.picked_up) for each in points if isinstance(each.made.action, Call) and each.call]
    calls = [(call, pile) for call, pile in made if pile]
    return HabitTally(
        plays=sum(isinstance(each.made.action, Play) for each in points),
        lies=len(lies),
        lies_caught=sum(each.call is not None for each in lies),
        chances=len({each.view.pile[-1].number for each in points if each.view.may(Do.CALL)}),
        calls=len(calls),
        calls_right=sum(bool(call.faults) for call, _ in calls),
        cards_lost=sum(pile for call, pile in calls if not call.faults),
    )


def lesson_of(review: Review) -> Reason:
    """The lesson of one game. It blames a kind of move only if one was marked down, or was a long shot."""
    faults = [each for each in review.decision_points if not each.grade.is_sound]
    called = any(isinstance(each.made.action, Call) for each in faults)
    deserved = {
        HabitLesson.CALL_MORE: any(isinstance(each.best.action, Call) for each in faults),
        HabitLesson.CALL_WITH_PROOF: called or any(map(is_a_long_shot, review.decision_points)),
        HabitLesson.CALL_SMALLER_PILES: called,
        HabitLesson.LIE_MORE: any(each.is_a_lie(each.best) for each in faults),
        HabitLesson.LIE_WITH_CARE: any(each.is_a_lie(each.made) for each in faults),
    }
    return lesson_from(tally_of(review), [lesson for lesson, is_deserved in deserved.items() if not is_deserved])


def lesson_from(tally: HabitTally, excused: Collection[HabitLesson] = ()) -> Reason:
    """The habit that falls furthest short of what a sound player shows."""
    (plays, lies, caught, chances, calls, right, lost) = tally
    wrong = calls - right
    too_dear = (lost - _CHEAP_PILE * wrong) / (_CHEAP_PILE * sqrt(wrong)) if wrong else 0.0
    shortfalls = [
        (_short_of(0.12, calls, chances), HabitLesson.CALL_MORE(calls=calls, chances=chances)),
        (_short_of(0.5, right, calls), HabitLesson.CALL_WITH_PROOF(wrong=wrong, calls=calls)),
        (too_dear, HabitLesson.CALL_SMALLER_PILES(wrong=wrong, cards=lost)),
        (_short_of(0.25, lies, plays), HabitLesson.LIE_MORE(lies=lies, plays=plays)),
        (_short_of(0.45, lies - caught, lies), HabitLesson.LIE_WITH_CARE(caught=caught, lies=lies)),
    ]
    if clear := [each for each in shortfalls if each[0] > _CLEAR and each[1].cause not in excused]:
        return max(clear, key=lambda each: each[0])[1]
    return HabitLesson.KEEP_IT_UP(through=lies - caught, lies=lies, right=right, calls=calls)


def _short_of(share: float, part: int, whole: int) -> float:
    """In standard errors."""
    return (share * whole - part) / sqrt(whole * share * (1 - share)) if whole else 0.0
