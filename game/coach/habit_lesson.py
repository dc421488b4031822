"""One lesson about a person's habits, from their plays and calls in a few games."""

from enum import auto
from math import sqrt
from typing import NamedTuple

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
    calls: int = 0
    calls_right: int = 0
    cards_lost: int = 0  # picked up after a wrong call of their own


def tally_of(review: Review) -> HabitTally:
    """One game's figures, from the seat's own view."""
    points = review.decision_points
    plays = [(each, each.made.action) for each in points if isinstance(each.made.action, Play)]
    lies = [each for each, play in plays if not play.among and each.view.claims.faults(play.cards, play.claim)]
    calls = [(each.call, each.picked_up) for each in points if isinstance(each.made.action, Call) and each.call]
    return HabitTally(
        plays=len(plays),
        lies=len(lies),
        lies_caught=sum(each.call is not None for each in lies),
        chances=len({each.view.pile[-1].number for each in points if each.view.may(Do.CALL)}),
        calls=len(calls),
        calls_right=sum(bool(call.faults) for call, _ in calls),
        cards_lost=sum(pile for call, pile in calls if not call.faults),
    )


def lesson_from(tally: HabitTally) -> Reason:
    """The habit that falls furthest short of what a sound player shows."""
    (plays, lies, caught, chances, calls, right, lost) = tally
    wrong = calls - right
    too_dear = (lost - _CHEAP_PILE * wrong) / (_CHEAP_PILE * sqrt(wrong)) if wrong else 0.0
    shortfalls = [
        (_short_of(0.12, calls, chances), HabitLesson.CALL_MORE(calls=calls, chances=chances)),
        (_short_of(0.5, right, calls), HabitLesson.CALL_WITH_PROOF(wrong=wrong, calls=calls)),
        (too_dear, HabitLesson.CALL_SMALLER_PILES(wrong=wrong, cards=lost)),
        (_short_of(0.25, lies, plays), HabitLesson.LIE_MORE(lies=lies, plays=plays)),
        (_short_of(0.6, lies - caught, lies), HabitLesson.LIE_WITH_CARE(caught=caught, lies=lies)),
    ]
    shortfall, lesson = max(shortfalls, key=lambda each: each[0])
    if shortfall > _CLEAR:
        return lesson
    return HabitLesson.KEEP_IT_UP(through=lies - caught, lies=lies, right=right, calls=calls)


def _short_of(share: float, part: int, whole: int) -> float:
    """In standard errors."""
    return (share * whole - part) / sqrt(whole * share * (1 - share)) if whole else 0.0
