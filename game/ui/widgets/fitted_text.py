"""A paragraph that takes whatever room it is given, in the largest size that fits."""

import re
from dataclasses import dataclass

from pygame import Vector2

from game.ui.art.canvas import SMALLEST_TYPE, Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import INK
from game.ui.widgets.control import Control
from game.ui.widgets.labels import NARROWEST_PARAGRAPH

_COMPACT = 18
_SQUEEZES = (0.9, 0.8)
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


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
        text = self.shown(canvas)
        (size, width) = self._setting(canvas, text) or (SMALLEST_TYPE, self.rect.w)
        picture = canvas.paragraph(text, size, self.colour, width, self.font)
        canvas.put(canvas.narrowed(picture, self.rect.w), self.rect.topleft, "topleft")

    def shown(self, canvas: Canvas) -> str:
        """The text, without as many of its last sentences as there is no room for."""
        starts = [f"{self.text[: end.start()]} …" for end in _SENTENCE_END.finditer(self.text)]
        texts = [self.text, *reversed(starts)]
        return next((text for text in texts if self._setting(canvas, text)), texts[-1])

    def _setting(self, canvas: Canvas, text: str) -> tuple[int, float] | None:
        """The largest type that fits, and the width to set it in, which may have to be squeezed."""
        (width, height) = self.rect.size
        settings = [
            *((size, width) for size in range(self.largest, SMALLEST_TYPE - 1, -1)),
            *((SMALLEST_TYPE, width / share) for share in _SQUEEZES),
        ]
        return next((each for each in settings if canvas.paragraph_size(text, *each, self.font).y <= height + 1), None)
