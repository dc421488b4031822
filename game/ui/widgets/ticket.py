"""A railway ticket: a coloured band, what it is good for, and a stub."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.svg import line
from game.ui.art.theme import INK
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label

CARD = "#f5dca4"
FADED_PRINT = "#6a4526"
_BAND = 48


@dataclass(eq=False)
class _Card(Plate):
    band: str

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        band = self.item.parts()[0].rect.h  # the title's
        canvas.panel(rect, CARD, 14, shadow=True)
        canvas.panel(FRect(rect.x + 1, rect.y + 1, rect.w - 2, band - 1), self.band, 13)
        canvas.fill(FRect(rect.x + 1, rect.y + band / 2, rect.w - 2, band / 2), self.band)
        canvas.fill(FRect(rect.x + 1, rect.y + band - 1, rect.w - 2, 3), INK)
        canvas.panel(rect, "none", 14, INK, 3)


def _draw_perforation(canvas: Canvas, rect: FRect) -> None:
    holes = "".join(f"M3 {y} v7" for y in range(3, int(rect.h) - 8, 15))
    canvas.shape(line(holes, "#c2a468", 3), rect.size, rect.center, rect.w)


def ticket(heading: str, band: str, face: Control, stub: Control | None = None) -> Control:
    face.grow = 1
    parts = [face, Drawing(_draw_perforation, width=6), stub] if stub else [face]
    below = Plate(Row(parts, gap=16, align="fill"), fill="none", margin=(0, 14), grow=1)
    title = Label(heading, 23, "#ffffff", Font.DISPLAY, height=_BAND)
    return _Card(Column([title, below], gap=0), band, margin=(22, 0), grow=1)
