"""Where the mouse pointer is, and moving it away from a place that would give a secret away."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2

from game.ui.app.scene import Scene
from game.ui.input.input_events import PointerMove

_NUDGE = 3  # units that a parked pointer must move before it is shown again


class PointerState:
    def __init__(self, scenes: Sequence[Scene], points_per_unit: Callable[[], float]) -> None:
        self.at = Vector2(-1, -1)  # in design units
        self.used = False  # whether it has moved or clicked since somebody last cleared this
        self._scenes = scenes
        self._points_per_unit = points_per_unit
        self._hidden = False

    def follow(self, at: Vector2) -> None:
        if self._hidden and at.distance_to(self.at) < _NUDGE:  # parking it is reported as a move
            return
        if self._hidden:
            pygame.mouse.set_visible(True)
        self._hidden = False
        self.at = at
        self.used = True

    def park(self, at: Vector2) -> None:
        """It is also hidden until it next moves, because Wayland does not let a program move a visible pointer."""
        self.at = at
        self._hidden = True
        pygame.mouse.set_visible(False)
        pygame.mouse.set_pos(at * self._points_per_unit())
        for scene in self._scenes:
            scene.tree.handle(PointerMove(at))
