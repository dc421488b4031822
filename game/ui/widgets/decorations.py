"""Small things that many controls draw."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.art import emblems
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.svg import place
from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.input.pad_buttons import PadLabel
from game.ui.widgets import pad_pictures

_PAD_BUTTON = 26


def draw_arrow(canvas: Canvas, at: Point, direction: int, colour: str) -> None:
    canvas.shape(place(emblems.chevron(colour, direction), 50, 50), (100, 100), at, 22)


def key_width(canvas: Canvas, label: str) -> float:
    if isinstance(label, PadLabel):
        return pad_pictures.width_of(label, _PAD_BUTTON)
    return max(24, canvas.measure(canvas.lettering(label, 15, CREAM, Font.BOLD, 64)).x + 12)


def draw_key(canvas: Canvas, label: str, right: Point, ink: str, fill: str) -> FRect:
    cap = box(right, (key_width(canvas, label), 24))
    cap.right = right[0]
    if isinstance(label, PadLabel):
        pad_pictures.draw_buttons(canvas, label, Vector2(cap.center), _PAD_BUTTON)
    else:
        canvas.panel(cap, fill, 6)
        canvas.text(label, cap.center, 15, ink, Font.BOLD, widest=64)
    return cap


def draw_focus(canvas: Canvas, rect: FRect, radius: float = 19) -> None:
    canvas.panel(rect.inflate(15, 15), "none", radius + 2, edge=INK, pen=7)  # so that it shows on paper too
    canvas.panel(rect.inflate(11, 11), "none", radius, edge=CREAM, pen=3)


def draw_tip(canvas: Canvas, text: str, near: FRect) -> None:
    words = canvas.paragraph(text, 18, INK, 330, Font.BOLD, centred=True)
    plate = box(near.center, canvas.measure(words) + Vector2(28, 14))
    if near.top > plate.h + 16:
        plate.bottom = near.top - 8
    else:
        plate.top = near.bottom + 8
    plate = canvas.free_place(plate)
    canvas.lay_over(plate)
    with canvas.region(plate, text):
        canvas.panel(plate, CREAM, edge=GOLD, pen=3, shadow=True)
        canvas.put(words, plate.center)
