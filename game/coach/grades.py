"""Grades a decision by how much of the seat's chance of winning it gave up."""

from enum import auto

from game.coach.advice import Option, is_alike
from game.engine.actions import Call, Catch, Tod
from game.engine.reasons import Cause
from game.engine.views import View


class Grade(Cause):
    BEST = auto()
    GOOD = auto()
    DOUBTFUL = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @property
    def is_sound(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD)


# For each grade, the least share of the chance that was given up, and the least cost.
_THRESHOLDS = {Grade.BLUNDER: (0.4, 0.1), Grade.MISTAKE: (0.2, 0.04), Grade.DOUBTFUL: (0.075, 0.015)}


def grade_of(view: View, best: Option, made: Option) -> Grade:
    cost = best.win - made.win
    if cost <= 0:
        return Grade.BEST if is_alike(best.action, made.action) else Grade.GOOD
    if best.win == 1 and cost >= _THRESHOLDS[Grade.BLUNDER][1]:  # a sure win was thrown away
        return Grade.BLUNDER
    for grade, (share, least) in _THRESHOLDS.items():
        if cost >= max(least, share * best.win):
            return grade
    is_free = isinstance(best.action, Tod | Catch) or (isinstance(best.action, Call) and bool(view.waiting))
    return Grade.DOUBTFUL if is_free else Grade.GOOD
