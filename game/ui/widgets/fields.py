"""Controls that hold a value for their scene."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from game.storage.settings import Key
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, MUTED, PLUM, PLUM_EDGE, TEAL, mix
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.decorations import draw_arrow

T = TypeVar("T")


@dataclass(eq=False)
class Choice(Control, Generic[T]):
    label: str
    options: Mapping[T, str]
    value: T
    change: Callable[[T], object]
    _: KW_ONLY
    height: float = 46
    keeps_left_and_right: bool = True

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2(min(room, self._label_width(canvas) + self._field_width(canvas)), 0)

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        width = min(max(self._field_width(canvas), rect.w * 0.42), rect.w * 0.7) if self.label else rect.w
        self._field = FRect(rect.right - width, rect.y, width, rect.h)
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        field = self._field
        canvas.panel(rect, mix(PLUM, "#ffffff", 0.08) if hot else PLUM)
        if self.label:
            canvas.text(self.label, (rect.x + 16, rect.centery), 20, CREAM, Font.BODY, "midleft", field.x - rect.x - 18)
        canvas.text(
            self.options.get(self.value, str(self.value)), field.center, 20, GOLD, Font.BOLD, widest=field.w - 64
        )
        for step, x in ((-1, field.left + 19), (1, field.right - 19)):
            draw_arrow(canvas, (x, rect.centery), step, MUTED if len(self.options) > 1 else PLUM_EDGE)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        field = self._field
        return self.nudge(-1 if isinstance(by, PointerDown) and field.left <= by.at.x < field.left + field.w / 3 else 1)

    def nudge(self, step: int) -> bool:
        values = list(self.options)
        place_now = values.index(self.value) if self.value in values else -step
        self.change(values[(place_now + step) % len(values)])
        return True

    def _label_width(self, canvas: Canvas) -> float:
        return canvas.measure(canvas.lettering(self.label, 20, CREAM)).x + 24 if self.label else 0

    def _field_width(self, canvas: Canvas) -> float:
        longest = max(self.options.values(), key=len, default="")
        return canvas.measure(canvas.lettering(longest, 20, GOLD, Font.BOLD)).x + 76


@dataclass(eq=False)
class KeyCatcher(Control):
    """Lies over a whole scene while it waits for a key to bind. Escape, or a click, gives up."""

    caught: Callable[[Key], object]
    give_up: Handler
    _: KW_ONLY
    focusable: bool = False

    def covers(self, point: Vector2) -> bool:
        return True

    def takes(self, pressed: ButtonDown) -> bool:
        return pressed.key is not None or pressed.pad is not None

    def activate(self, by: ButtonDown | PointerDown) -> object:
        if isinstance(by, ButtonDown) and by.key and not by.cancels:
            return self.caught(by.key)
        return self.give_up()


@dataclass(eq=False)
class Wheeled(Control):
    """Passes the wheel's steps to its scene, wherever the pointer is."""

    turned: Callable[[int], object]

    def scroll(self, steps: int) -> bool:
        self.turned(steps)
        return True


def draw_toggle(canvas: Canvas, centre: Vector2, on: bool) -> None:
    canvas.panel(box(centre, (58, 30)), TEAL if on else "#8d87a3", 15, INK, 2.5)
    canvas.panel(box(centre + Vector2(14 if on else -14, 0), (24, 24)), CREAM, 12, INK, 2.5)
