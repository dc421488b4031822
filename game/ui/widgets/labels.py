"""Words and pictures, which take no input."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2

from game.ui.art.canvas import Anchor, Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM
from game.ui.widgets.control import Control

# In a compact window:
NARROWEST_PARAGRAPH = 250
_LONGEST_UNWRAPPED = 300
_LARGEST_WRAPPED = 30


@dataclass(eq=False)
class Label(Control):
    """One line, set smaller and then cut short where there is no room. In a compact window it wraps instead."""

    text: str
    size: float = 20
    colour: str = CREAM
    font: Font = Font.BODY
    _: KW_ONLY
    anchor: Anchor = "midleft"
    wraps: bool = True

    def least_width(self, canvas: Canvas) -> float:
        return self.width or min(_LONGEST_UNWRAPPED, canvas.width_of(self.text, self.size, self.font) + 2)

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        if self._wraps(canvas, room):
            return Vector2(room, canvas.paragraph_size(self.text, self._wrapped_size, room, self.font).y)
        wanted = canvas.measure(canvas.lettering(self.text, self.size, self.colour, self.font))
        return Vector2(min(room, wanted.x + 2), wanted.y)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        at = getattr(self.rect, self.anchor)
        if self._wraps(canvas, self.rect.w):
            centred = self.anchor in ("center", "midtop")
            words = canvas.paragraph(self.text, self._wrapped_size, self.colour, self.rect.w, self.font, centred)
            canvas.put(words, at, self.anchor)
        else:
            canvas.text(self.text, at, self.size, self.colour, self.font, self.anchor, self.rect.w)

    @property
    def _wrapped_size(self) -> float:
        return min(self.size, _LARGEST_WRAPPED)

    def _wraps(self, canvas: Canvas, room: float) -> bool:
        return (
            canvas.is_compact
            and self.wraps
            and " " in self.text
            and canvas.width_of(self.text, self.size, self.font) > room + 2
        )


@dataclass(eq=False)
class Paragraph(Control):
    text: str
    size: float = 19
    colour: str = CREAM
    font: Font = Font.BODY
    _: KW_ONLY
    centred: bool = False

    def least_width(self, canvas: Canvas) -> float:
        return self.width or min(NARROWEST_PARAGRAPH, self.contents(canvas, canvas.area.w).x)

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return canvas.paragraph_size(self.text, self.size, room, self.font) + Vector2(2, 0)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        anchor: Anchor = "center" if self.centred else "midleft"
        words = canvas.paragraph(self.text, self.size, self.colour, self.rect.w, self.font, self.centred)
        canvas.put(words, getattr(self.rect, anchor), anchor)


@dataclass(eq=False)
class Drawing(Control):
    """A control that `paint` draws. It needs a `width` and a `height`, or room to grow."""

    paint: Callable[[Canvas, FRect], object]

    def draw(self, canvas: Canvas, hot: bool) -> None:
        self.paint(canvas, self.rect)
