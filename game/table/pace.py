"""How long things take, in seconds."""

import math
from dataclasses import dataclass

from game.storage.settings import Clocks

RING = 2.0  # to call out of turn, before an opponent covers the play
HEAD_START = 1.2  # the part of the ring in which only people call
# At a shared screen: the time that the room has to look up and buzz, whatever is pressed and at any speed.
ROOM = 4.0
PHONE_RING = 2.5  # longer, because people first look down from the faces to their phones
GRACE = 3.0  # the most that a clock waits past its end for a phone on a slow connection
TIME_TO_DOUBT = 1.8  # after a gesture, where only the next seat may call: for the others to speak up
TOD = 2.0
KNEELING = 1.7  # how long everybody kneels, once Tod is said

_STRETCH: dict[Clocks, float] = {"normal": 1.0, "longer": 2.5, "untimed": math.inf}


@dataclass
class Pace:
    speed: float = 1.0
    clocks: Clocks = "normal"

    def wait(self, seconds: float) -> float:
        """Scale a time in which a person only waits. Speed shortens it."""
        return seconds / self.speed if self.speed else 0.0

    def clock(self, seconds: float) -> float:
        """Scale a time in which a person must act. Speed never shortens it."""
        return seconds * _STRETCH[self.clocks]
