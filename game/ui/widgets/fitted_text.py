"""A paragraph that takes whatever room it is given, in the largest size that fits."""

from dataclasses import dataclass

from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import INK
from game.ui.widgets.control import Control

_SMALLEST = 12


@dataclass(eq=False)
class FittedText(Control):
    text: str
    largest: int = 21
    colour: str = INK
    font: Font = Font.BODY

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        sizes = range(self.largest, _SMALLEST, -1)
        size = next(
            (each for each in sizes if canvas.paragraph_size(self.text, each, rect.w, self.font).y <= rect.h), _SMALLEST
        )
        canvas.put(canvas.paragraph(self.text, size, self.colour, rect.w, self.font), rect.topleft, "topleft")
