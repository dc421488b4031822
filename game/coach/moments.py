"""Picks the few decisions that mattered most in a game.

A decision is judged only by its cost, which the seat could have known. The outcome only decides whether it is called
lucky or unlucky.
"""

from enum import auto
from typing import NamedTuple

from game.coach.luck import FAIR_ODDS
from game.coach.review import DecisionPoint, Review
from game.engine.actions import Call, Catch, Play, Tod
from game.engine.reasons import Cause

_HIGH_ODDS = 0.7  # the chance of a lie from which even a mistaken call counts as unlucky
_MISTAKE_WEIGHT = 2.5  # a mistake's weight against a swing of the same size, since it teaches more
_REPEAT_WEIGHT = 0.15  # multiplies a moment's weight for each chosen moment with the same verdict


class Verdict(Cause):
    GOOD_CALL = auto()
    UNLUCKY_CALL = auto()
    LUCKY_CALL = auto()
    BAD_CALL = auto()
    MISSED_CALL = auto()
    GOOD_LIE = auto()
    UNLUCKY_LIE = auto()
    RASH_LIE = auto()
    BAIT = auto()
    BETTER_MOVE = auto()
    MISSED_WIN = auto()
    MISSED_TOD = auto()


WELL_DONE = (Verdict.GOOD_CALL, Verdict.GOOD_LIE, Verdict.BAIT)
UNLUCKY = (Verdict.UNLUCKY_CALL, Verdict.UNLUCKY_LIE)


class Moment(NamedTuple):
    decision: int  # its index among the review's decisions
    verdict: Verdict


def turning_points(review: Review, count: int = 3) -> list[Moment]:
    """The most important moments, in game order. A winner gets at least one that they played well, if there is one."""
    decision_points = review.decision_points
    weights = {}
    chances = [each.made.win for each in decision_points]
    for index, (each, next_chance) in enumerate(zip(decision_points, [*chances[1:], *chances[-1:]], strict=True)):
        if verdict := _verdict(each):
            swing = next_chance - each.made.win
            earned = max(0.0, swing if verdict in WELL_DONE else -swing if each.call else 0.0)
            weights[index, verdict] = earned + _MISTAKE_WEIGHT * each.cost * (not each.grade.is_sound)
    chosen: list[tuple[int, Verdict]] = []
    while weights and len(chosen) < count:
        praise = [key for key in weights if key[1] in WELL_DONE]
        only_blame = len(chosen) == count - 1 and all(verdict not in WELL_DONE for _, verdict in chosen)
        candidates = praise if praise and only_blame and review.winner == review.seat else weights
        chosen.append(picked := max(candidates, key=weights.__getitem__))
        weights = {
            key: weight * _REPEAT_WEIGHT ** (key[1] is picked[1]) for key, weight in weights.items() if key != picked
        }
    return [Moment(*key) for key in sorted(chosen, key=lambda key: key[0])]


def _verdict(point: DecisionPoint) -> Verdict | None:
    made = point.made.action
    best = point.best.action
    call = point.call
    mistake = not point.grade.is_sound
    if mistake and isinstance(best, Tod | Catch):
        return Verdict.MISSED_TOD
    if mistake and point.best.win == 1:
        return Verdict.MISSED_WIN
    if isinstance(made, Call) and call:
        return _verdict_on_a_call(point, right=bool(call.faults))
    if mistake and isinstance(best, Call):
        return Verdict.MISSED_CALL
    if not isinstance(made, Play) or made.among:
        return Verdict.BETTER_MOVE if mistake else None
    if point.is_a_lie(point.made):
        return Verdict.RASH_LIE if mistake else Verdict.UNLUCKY_LIE if call else Verdict.GOOD_LIE
    return Verdict.BETTER_MOVE if mistake else Verdict.BAIT if call and point.made.win < 1 else None


def _verdict_on_a_call(point: DecisionPoint, right: bool) -> Verdict | None:
    lie = point.lie.chance if point.lie else 0.0
    mistake = not point.grade.is_sound
    if right and mistake:
        return Verdict.LUCKY_CALL if lie < FAIR_ODDS else Verdict.BETTER_MOVE
    if right:
        return Verdict.GOOD_CALL
    if point.view.waiting:  # a call on last cards costs nothing
        return None
    if lie >= (_HIGH_ODDS if mistake else FAIR_ODDS):
        return Verdict.UNLUCKY_CALL
    return Verdict.BAD_CALL if mistake else None
