"""The logo and the icon."""

from pygame import Surface
from pygame.typing import Point

from game.ui.art import emblems
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.svg import place, rect, render
from game.ui.theme import CREAM, GOLD, INK, RED

_CROWN = place(emblems.crown(), 65, 55, 1, 12)


def icon(size: int) -> Surface:
    behind = place(rect(-27, -38, 54, 76, CREAM, 8, INK, 2), 42, 50, 1, -15)
    front = place(rect(-28, -39, 56, 78, RED, 8, CREAM, 5) + place(emblems.crown(GOLD, INK), 0, 2, 0.42), 58, 51, 1, 10)
    return render(rect(1, 1, 98, 98, INK, 22) + place(behind + front, 6, 6, 0.88), (100, 100), (size, size))


def draw_logo(canvas: Canvas, centre: Point) -> None:
    x, y = centre[0], centre[1]
    for drop, lead, name in ((6, "#05031a", "#05031a"), (3, "#6a5f8c", "#b5651d"), (0, CREAM, GOLD)):
        canvas.text("Kneel Before", (x + 116, y + drop), 76, lead, Font.DISPLAY, "midright")
        canvas.text("Tod", (x + 136, y - 12 + drop), 112, name, Font.DISPLAY, "midleft")
    canvas.shape(_CROWN, (130, 100), (x + 250, y - 66), 80)
