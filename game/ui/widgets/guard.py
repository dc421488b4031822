"""Blocks presses that were aimed at an earlier state of the screen.

A person acts on what they saw a third of a second ago. So a press reaches a control only if the same press would have
reached the same control, with the same meaning, at every moment of the last 400 ms.
"""

import math
from collections import deque
from collections.abc import Callable, Sequence

from game.ui.widgets.control import Control

GUARD = 0.4

# Which of a frame's controls a press would reach.
Aim = Callable[[Sequence[Control]], Control | None]


class Guard:
    def __init__(self) -> None:
        self._now = 0.0
        self._frames: deque[tuple[float, Sequence[Control]]] = deque()  # what was on screen, and since when
        self.forget()

    def forget(self) -> None:
        """Forget the earlier frames, so that every guarded control blocks presses for the next 400 ms."""
        self._frames = deque([(-math.inf, ())])

    def advance(self, seconds: float) -> None:
        self._now += seconds
        while len(self._frames) > 1 and self._frames[1][0] <= self._now - GUARD + 1e-9:
            self._frames.popleft()

    def see(self, controls: Sequence[Control]) -> None:
        self._frames.append((self._now, controls))

    def lets_through(self, control: Control, aim: Aim) -> bool:
        if not control.guarded:
            return True
        earlier = (aim(controls) for _, controls in self._frames)
        return all(was is not None and (was.name, was.meaning) == (control.name, control.meaning) for was in earlier)

    def was_meant_for(self, aim: Aim) -> Control | None:
        return aim(self._frames[0][1])
