"""The eight tiers. Each has the hardships of those below it, and one more."""

from enum import IntEnum, auto

from game.engine.reasons import Cause


class BadTier(Cause):
    NOT_OPEN = auto()


class Hardship(IntEnum):
    """Each value is the tier at which it starts."""

    ARMED_RIVALS = 2
    FEWER_PRIZES = 3
    ARMED_TOD = 4
    SHARP_RIVALS = 5
    EXTRA_CARD = 6
    SHORT_TAB = 7
    TWO_LIVES = 8


TABLES = 7  # in a night, with Tod's
TIERS = max(Hardship).value


def most_lives(tier: int) -> int:
    return 2 if tier >= Hardship.TWO_LIVES else 3
