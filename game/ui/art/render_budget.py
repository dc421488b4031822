"""Limits how long a frame spends on rendering slow pictures. What does not fit is rendered between frames."""

import math
import time
from collections.abc import Generator, Hashable, Iterator
from functools import partial

import pygame
from pygame import Surface

from game.ui.art.cache import PICTURES

# Work in steps. The generator yields before each step that takes time, and not at all if everything is cached.
Steps = Iterator[None]
PictureSteps = Generator[None, None, Surface]


def steps_of(draw: partial[PictureSteps]) -> Steps:
    """The steps that put the picture that `draw` makes into the cache."""
    key = (draw.func, draw.args)
    if not PICTURES.find(key):
        PICTURES.keep(key, (yield from draw()))


class RenderBudget:
    """Outside `start_frame` and `end_frame` there is no limit."""

    def __init__(self) -> None:
        self.fell_short = False  # whether the last frame went without something
        self._deadline = math.inf
        self._unfinished: dict[Hashable, Steps] = {}
        self._earlier_unfinished: dict[Hashable, Steps] = {}
        self._shown: dict[Hashable, Surface] = {}  # the picture of each subject in this frame
        self._shown_before: dict[Hashable, Surface] = {}

    def start_frame(self, deadline: float) -> None:
        """After the deadline, a `perf_counter` time, the frame starts no more steps."""
        self._deadline = deadline
        self._earlier_unfinished = self._unfinished
        self._unfinished = {}
        self._shown_before = self._shown
        self._shown = {}

    def end_frame(self) -> None:
        self.fell_short = bool(self._unfinished)
        self._deadline = math.inf
        self._earlier_unfinished = {}
        self._shown_before = {}

    def finish(self, key: Hashable, steps: Steps) -> bool:
        """Run the steps until the deadline, and return whether they ended. Work with the same `key` is resumed."""
        begun = self._unfinished.pop(key, None) or self._earlier_unfinished.pop(key, None)
        if not begun and next(steps, True):
            return True
        steps = begun or steps
        while time.perf_counter() < self._deadline:
            if next(steps, True):
                return True
        self._unfinished[key] = steps
        return False

    def picture(self, draw: partial[PictureSteps]) -> Surface | None:
        """The cached picture that `draw` makes, or None if it is not ready yet."""
        key = (draw.func, draw.args)
        return PICTURES.find(key) or (PICTURES.find(key) if self.finish(key, steps_of(draw)) else None)

    def picture_of(self, subject: Hashable, height: int, draw: partial[PictureSteps]) -> Surface | None:
        """As `picture`, but until that is ready, the last frame's picture of the same subject, if it had one."""
        if not (found := self.picture(draw) or self._shown_before.get(subject)):
            return None
        if found.height != height:
            found = pygame.transform.scale(found, (found.width * height // found.height, height))
        self._shown[subject] = found
        return found

    def use_spare_time(self) -> bool:
        """Take one step of what the last frame went without. Returns whether there was any."""
        for key, steps in self._unfinished.items():
            if next(steps, True):
                del self._unfinished[key]
            return True
        return False


BUDGET = RenderBudget()
