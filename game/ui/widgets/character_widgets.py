"""Controls that show the characters."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2

from game.ai.decision import Mood
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_long_table, sag
from game.ui.art.rooms import room_for
from game.ui.art.svg import dot, line, path
from game.ui.art.theme import CREAM, INK, TEAL
from game.ui.figures.figure import Act, Figure, Spot
from game.ui.figures.portrait import portrait, still
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph

TICK = dot(13, 13, 11.5, TEAL, INK, 2) + line("M7.5 13.5 L11.5 17.5 L18.5 9", CREAM, 3)  # marks a chosen portrait

_SEATED_HEIGHT = 510  # figure units, from the table to the top of a hat
_SITTER = (380, 420)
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
    """A figure from the top down, scaled to the control's height and cut off at its bottom."""

    character: str
    act: Act
    _: KW_ONLY
    shown: float = 0.85  # how much of the figure, from the top

    def draw(self, canvas: Canvas, hot: bool) -> None:
        picture = still(self.character, self.act, canvas.px(self.rect.h / self.shown))
        canvas.put(picture, self.rect.midtop, "midtop", above=self.rect.bottom)


@dataclass(eq=False)
class AloneAtTheTable(Control):
    """A figure at a table, which runs across the window below the control."""

    figure: Figure
    room: str

    def measure(self, canvas: Canvas, room: float) -> Vector2:
        """A compact window leaves it out, since its table would cover whatever has wrapped below it."""
        self.hidden = canvas.is_compact
        return Vector2() if self.hidden else super().measure(canvas, room)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        figure = self.figure
        rect = self.rect
        middle = canvas.area.centerx
        spot = Spot((rect.centerx, rect.bottom + sag(rect.centerx / middle - 1) + 4), rect.h / _SEATED_HEIGHT, 1)
        figure.draw_body(canvas, spot)
        draw_long_table(canvas, room_for(canvas, self.room), rect.bottom)
        figure.draw_arms(canvas)


@dataclass(eq=False)
class Quote(Plate):
    """A speech bubble whose speaker is on its left."""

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


def faces(characters: Sequence[str], size: float, across: int = 3) -> Control:
    heads = [Face(character, size) for character in characters]
    rows = [Row(heads[first : first + across], gap=4) for first in range(0, len(heads), across)]
    return Column(rows, gap=0, align="centre")


def nothing_yet(character: str, act: Act, room: str, words: str) -> Control:
    """A figure and a message, for a page that has nothing to list yet."""
    figure = Figure(character)
    figure.act(act)
    figure.settle()
    waiting = AloneAtTheTable(figure, room, width=_SITTER[0], height=_SITTER[1])
    said = Column([quote(words, 30)], align="start", grow=7)
    return Column([Gap(), Row([Gap(), waiting, said], gap=20), Gap(grow=2)], gap=0, grow=1)
