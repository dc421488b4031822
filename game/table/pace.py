"""How long things take, in seconds."""

import math
from dataclasses import dataclass

from game.storage.settings import Clocks

RING = 2.0  # to call out of turn, before an opponent covers the play
HEAD_START = 1.2  # the part of the ring in which only people call
TOD = 2.0
KNEELING = 1.7  # how long Tod, once said, has the screen

_STRETCH: dict[Clocks, float] = {"normal": 1.0, "longer": 2.5, "untimed": math.inf}


@dataclass
class Pace:
    speed: float = 1.0
    clocks: Clocks = "normal"

    def wait(self, seconds: float) -> float:
        """Time that a person only sits through, which speed shortens."""
        return seconds / self.speed if self.speed else 0.0

    def clock(self, seconds: float) -> float:
        """Time that a person has to act in, which speed never shortens."""
        return seconds * _STRETCH[self.clocks]
