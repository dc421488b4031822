"""Why a control does nothing, when the cause is in the screen and not in the rules."""

from enum import auto

from game.engine.reasons import Cause


class Refusal(Cause):
    NO_CARDS_PICKED = auto()
    NOTHING_PICKED_TO_SHOW = auto()
    LOOK_PENDING = auto()
    LOOK_ALREADY_ASKED = auto()
    NO_CALL_TO_DECIDE = auto()
    RACE_AFTER_LOOKS = auto()
    ANSWER_IN_THE_OPEN = auto()
    NOT_YOUR_PAD = auto()
    JUST_CHANGED = auto()
    FOLLOW_THE_COACH = auto()
    TRY_A_LIE = auto()
    NOTHING_TO_CONTINUE = auto()
    SHUT = auto()
    BACK_NOT_OPEN = auto()
    ROOM_NOT_OPEN = auto()
    DAY_TO_COME = auto()
