"""A paragraph that takes whatever room it is given, in the largest size that fits."""

from dataclasses import dataclass

from pygame import Vector2

from game.ui.art.canvas import SMALLEST_TYPE, Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import INK
from game.ui.widgets.control import Control
from game.ui.widgets.labels import NARROWEST_PARAGRAPH

_COMPACT = 18


@dataclass(eq=False)
class FittedText(Control):
    text: str
    largest: int = 21
    colour: str = INK
    font: Font = Font.BODY

    def least_width(self, canvas: Canvas) -> float:
        return NARROWEST_PARAGRAPH

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        """A compact page scrolls, so there it asks for all the room that it needs."""
        return canvas.paragraph_size(self.text, _COMPACT, room, self.font) if canvas.is_compact else Vector2()

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        sizes = range(self.largest, SMALLEST_TYPE, -1)
        fitting = (each for each in sizes if canvas.paragraph_size(self.text, each, rect.w, self.font).y <= rect.h + 1)
        size = next(fitting, SMALLEST_TYPE)
        canvas.put(canvas.paragraph(self.text, size, self.colour, rect.w, self.font), rect.topleft, "topleft")
