"""Why a control does nothing, away from the table."""

from enum import auto

from game.engine.reasons import Cause


class Unavailable(Cause):
    TOD_ALOUD_ALONE = auto()
    NOTHING_TO_FORGET = auto()
