"""Why a control does nothing, away from the table."""

from enum import auto

from game.engine.reasons import Cause


class MenuRefusal(Cause):
    TOD_ALOUD_ALONE = auto()
    KEY_IN_USE = auto()
    BUZZER_TAKEN = auto()
    NOTHING_TO_FORGET = auto()
