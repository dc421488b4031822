"""What a control shows without words, for the narrator."""

from enum import auto

from game.engine.reasons import Cause


class ControlState(Cause):
    ON = auto()
    OFF = auto()
    CHOSEN = auto()
    ONE_OF = auto()
    ADJUSTABLE = auto()
    TEXT_FIELD = auto()
    STAR_EARNED = auto()
    STAR_NOT_EARNED = auto()
    STARS = auto()
    LIVES = auto()
    TODAY = auto()
    WON = auto()
    LOST = auto()
    BEGUN = auto()
