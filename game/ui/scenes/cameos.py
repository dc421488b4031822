"""The cast, as parts of a screen's layout."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2

from game.ai.decision import Mood
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_long_table, sag
from game.ui.art.svg import line, path
from game.ui.cast.figure import Act, Figure, Spot
from game.ui.cast.portrait import portrait, still
from game.ui.theme import CREAM, INK
from game.ui.widgets.boxes import Plate
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph

_SEATED_HEIGHT = 510  # figure units, from the table to the top of a hat
_TAIL = path("M24 2 L2 20 L24 22Z", CREAM) + line("M20 5.3 L2 20 L20 21.6", INK, 3)


@dataclass(eq=False)
class Face(Control):
    character: str
    size: float
    mood: Mood = Mood.CALM

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2(self.size, self.size)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.put(portrait(self.character, canvas.px(self.size), self.mood), self.rect.center)


@dataclass(eq=False)
class Cameo(Control):
    """Somebody who stands behind whatever is below them, as tall as their place."""

    character: str
    act: Act
    _: KW_ONLY
    shown: float = 0.85  # how much of the figure, from the top

    def draw(self, canvas: Canvas, hot: bool) -> None:
        picture = still(self.character, self.act, canvas.px(self.rect.h / self.shown))
        canvas.put(picture, self.rect.midtop, "midtop", above=self.rect.bottom)


@dataclass(eq=False)
class AloneAtTheTable(Control):
    """The table runs across the window, from the foot of their place down."""

    character: str
    act: Act
    game: str

    def draw(self, canvas: Canvas, hot: bool) -> None:
        figure, rect, middle = Figure(self.character), self.rect, canvas.area.centerx
        figure.act(self.act)
        figure.settle()
        spot = Spot((rect.centerx, rect.bottom + sag(rect.centerx / middle - 1) + 4), rect.h / _SEATED_HEIGHT, 1)
        figure.draw_body(canvas, spot)
        draw_long_table(canvas, self.game, rect.bottom)
        figure.draw_arms(canvas, spot)


@dataclass(eq=False)
class Quote(Plate):
    """What is said by somebody on its left."""

    _: KW_ONLY
    fill: str = CREAM
    edge: str | None = INK
    radius: float = 20

    def draw(self, canvas: Canvas, hot: bool) -> None:
        super().draw(canvas, hot)
        tail = FRect(self.rect.x - 19, self.rect.centery - 12, 24, 24)
        canvas.shape(_TAIL, tail.size, tail.center, tail.w)


def quote(text: str, size: float = 21, grow: float = 0) -> Quote:
    return Quote(Paragraph(text, size, INK, Font.BOLD), grow=grow)
