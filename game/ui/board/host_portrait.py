"""Tod's head and shoulders in a gold frame, with a mouth that moves."""

from functools import partial

from pygame import FRect

from game.banter.host_lines import HOST
from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.art.render_budget import BUDGET, PictureSteps
from game.ui.art.theme import GOLD, INK
from game.ui.figures.portrait import framed
from game.ui.figures.portrait_svg import disc, head_and_shoulders

_FRAME_BEHIND = svg.dot(50, 52, 44, "none", INK, 8) + svg.dot(50, 52, 44, "none", GOLD, 4)
_FRAME_IN_FRONT = svg.line("M6.1 55 A44 44 0 0 0 93.9 55", INK, 8) + svg.line("M6 52 A44 44 0 0 0 94 52", GOLD, 4)


def draw_host_portrait(canvas: Canvas, rect: FRect, mouth: int | None) -> None:
    """`mouth` is how far his mouth is open, from 0 to 2, or None while he is silent."""
    width = canvas.px(rect.w)
    if picture := BUDGET.picture_of(_portrait, width, partial(_portrait, width, mouth)):
        canvas.put(picture, rect.center)


def _portrait(width: int, mouth: int | None) -> PictureSteps:
    yield
    pieces = head_and_shoulders(HOST, speaking=mouth)
    return (yield from framed(pieces, width, disc(HOST) + _FRAME_BEHIND, _FRAME_IN_FRONT))
