"""The stars of the Road."""

from dataclasses import dataclass

from pygame import Vector2
from pygame.typing import Point

from game.ui.art import emblems
from game.ui.art.canvas import Canvas
from game.ui.art.svg import place
from game.ui.art.theme import GOLD
from game.ui.widgets.control import Control
from game.ui.widgets.states import ControlState

_EARNED = place(emblems.star(GOLD), 50, 52)
_UNEARNED = place(emblems.star("#00000000", "#8d8296"), 50, 52, 0.88)  # hollow, so that it differs by more than colour


def draw_star(canvas: Canvas, at: Point, size: float, earned: bool = True) -> None:
    canvas.shape(_EARNED if earned else _UNEARNED, (100, 100), at, size)


@dataclass(eq=False)
class Star(Control):
    earned: bool
    size: float
    is_a_goal: bool = False  # and not a decoration

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2(self.size, self.size)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        if self.is_a_goal:
            canvas.describe(ControlState.STAR_EARNED() if self.earned else ControlState.STAR_NOT_EARNED())
        draw_star(canvas, self.rect.center, self.size, self.earned)
