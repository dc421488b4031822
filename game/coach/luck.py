"""Says when the chance of winning fell through no mistake, and what happened instead."""

from collections.abc import Iterator, Sequence
from enum import auto
from typing import NamedTuple

from game.coach.counting import true_among
from game.coach.review import DecisionPoint, Review
from game.engine.actions import Call, Do, Play
from game.engine.events import Called
from game.engine.reasons import Cause, Reason
from game.engine.views import View

_NOTABLE_FALL = 0.07
_SLIDE = 0.15
FAIR_ODDS = 0.4  # a call at less is a long shot, and it is no bad luck to lose it


class Luck(Cause):
    FELL = auto()
    LIE_CALLED = auto()
    WAS_TRUE = auto()
    WENT_OUT = auto()
    LONG_SHOT_LOST = auto()
    RIVAL_SHED = auto()
    RIVAL_WON_A_CALL = auto()
    NONE_OF_THE_RANK = auto()
    NO_ONE_CAUSE = auto()
    SLIDE = auto()
    SLIDE_ALL_LUCK = auto()
    SLIDE_PART_LUCK = auto()
    SLIDE_NO_LUCK = auto()
    LIES_CALLED = auto()
    CALLS_LOST = auto()
    LONG_SHOTS_LOST = auto()
    TURNS_WITHOUT = auto()


class Slide(NamedTuple):
    """The stretch of a game in which the chance of winning fell furthest."""

    first: DecisionPoint
    last: DecisionPoint
    sentences: list[Reason]


def luck_after(review: Review, index: int, names: Sequence[str]) -> list[Reason]:
    """What to say if the chance fell between a sound decision and the next, or the end of the game."""
    point = review.decision_points[index]
    following = review.decision_points[index + 1 : index + 2]
    if not (following or review.winner not in (None, review.seat)):
        return []
    then = following[0].view if following else review.last_view
    after = following[0].best.win if following else 0.0
    if not point.grade.is_sound or point.made.win - after < _NOTABLE_FALL:
        return []
    if _lost_a_call(point) and is_a_long_shot(point):
        return [Luck.LONG_SHOT_LOST(before=point.made.win, after=after)]
    return [Luck.FELL(before=point.made.win, after=after), _cause(point, then, names)]


def worst_slide(review: Review, names: Sequence[str]) -> Slide | None:
    points = review.decision_points
    peak = 0
    falls = []
    for index, point in enumerate(points):
        peak = index if point.best.win >= points[peak].best.win else peak
        falls.append((points[peak].best.win - point.made.win, peak, index))
    fall, first, last = max(falls, default=(0.0, 0, 0))
    if fall < _SLIDE:
        return None
    stretch = points[first : last + 1]
    faults = [each for each in stretch if not each.grade.is_sound]
    cost = sum(each.cost for each in faults)
    sentences = [Luck.SLIDE(before=stretch[0].best.win, after=stretch[-1].made.win)]
    if fall - cost < _NOTABLE_FALL:
        sentences.append(Luck.SLIDE_NO_LUCK(count=len(faults)))
    else:
        share = Luck.SLIDE_PART_LUCK(count=len(faults), cost=round(100 * cost)) if faults else Luck.SLIDE_ALL_LUCK()
        sentences += [share, *(list(_causes_over(stretch, names))[:3] or [Luck.NO_ONE_CAUSE()])]
    return Slide(stretch[0], stretch[-1], sentences)


def _cause(point: DecisionPoint, then: View, names: Sequence[str]) -> Reason:
    if then.winner is not None:
        return Luck.WENT_OUT(who=names[then.winner])
    calls = _calls_between(point.view, then)
    if calls and calls[0].loser == then.seat:
        if calls[0].faults:
            return Luck.LIE_CALLED(who=names[calls[0].seat])
        return Luck.WAS_TRUE(lie=point.lie.chance if point.lie else 0.0)
    if calls and calls[-1].winner != then.seat and then.rules.one_rank_a_pile:
        return Luck.RIVAL_WON_A_CALL(who=names[calls[-1].winner])
    if then.rank_due and _holds_none(then):
        return Luck.NONE_OF_THE_RANK(rank=then.rank_due)
    return _rival_who_shed(point.view, then, names) or Luck.NO_ONE_CAUSE()


def _causes_over(stretch: Sequence[DecisionPoint], names: Sequence[str]) -> Iterator[Reason]:
    """What followed the last decision of a stretch is not part of it."""
    within = _calls_between(stretch[0].view, stretch[-1].view)
    lost = [each for each in stretch if each.grade.is_sound and _lost_a_call(each) and each.call in within]
    lies = sum(isinstance(each.made.action, Play) for each in lost)
    long_shots = sum(map(is_a_long_shot, lost))
    if lies:
        yield Luck.LIES_CALLED(count=lies)
    if calls := len(lost) - lies - long_shots:
        yield Luck.CALLS_LOST(count=calls)
    if long_shots:
        yield Luck.LONG_SHOTS_LOST(count=long_shots)
    turns = [each.view for each in stretch if each.view.may(Do.PLAY)]
    if (without := sum(map(_holds_none, turns))) > len(turns) / 2:
        yield Luck.TURNS_WITHOUT(count=without, turns=len(turns))
    if shed := _rival_who_shed(stretch[0].view, stretch[-1].view, names):
        yield shed


def _calls_between(before: View, after: View) -> list[Called]:
    return [event for event in after.events.since(len(before.events)) if isinstance(event, Called)]


def _lost_a_call(point: DecisionPoint) -> bool:
    return point.call is not None and point.call.loser == point.view.seat


def is_a_long_shot(point: DecisionPoint) -> bool:
    is_paid_for = isinstance(point.made.action, Call) and not point.view.waiting
    return is_paid_for and point.lie is not None and point.lie.chance < FAIR_ODDS


def _holds_none(view: View) -> bool:
    return view.may(Do.PLAY) and view.rank_due is not None and not true_among(view.hand, view.rank_due)


def _rival_who_shed(before: View, after: View, names: Sequence[str]) -> Reason | None:
    """Of the rivals whose hands shrank, the one who is nearest to going out."""
    shed = [seat for seat in after.seats if seat != after.seat and after.hand_sizes[seat] < before.hand_sizes[seat]]
    if not shed:
        return None
    seat = min(shed, key=after.hand_sizes.__getitem__)
    return Luck.RIVAL_SHED(who=names[seat], before=before.hand_sizes[seat], after=after.hand_sizes[seat])
