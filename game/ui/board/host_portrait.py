"""Tod's head and shoulders in a gold frame, with a mouth that moves."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.banter.host_lines import HOST
from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.art.render_budget import BUDGET, PictureSteps
from game.ui.art.theme import GOLD, INK
from game.ui.figures.portrait_svg import KEPT_AREA, PORTRAIT_SPAN, PORTRAIT_TOP, disc
from game.ui.figures.poses import KeyFrame
from game.ui.figures.rig import TABLE_EDGE, FigureState, assemble
from game.ui.figures.tiles import bands, render

_FRAME_BEHIND = svg.dot(50, 52, 44, "none", INK, 8) + svg.dot(50, 52, 44, "none", GOLD, 4)
_FRAME_IN_FRONT = svg.line("M6.1 55 A44 44 0 0 0 93.9 55", INK, 8) + svg.line("M6 52 A44 44 0 0 0 94 52", GOLD, 4)


def draw_host_portrait(canvas: Canvas, rect: FRect, mouth: int | None) -> None:
    """`mouth` is how far his mouth is open, from 0 to 2, or None while he is silent."""
    width = canvas.px(rect.w)
    if picture := BUDGET.picture_of(_portrait, width, partial(_portrait, width, mouth)):
        canvas.put(picture, rect.center)


def _portrait(width: int, mouth: int | None) -> PictureSteps:
    yield
    size = (width, width)
    zoom = width / PORTRAIT_SPAN
    assembly = assemble(FigureState(HOST, KeyFrame("hang", "hang"), speaking=mouth, whole=True))
    figure = Surface(size, pygame.SRCALPHA)
    for part, at in (*assembly.behind, *(piece for piece in assembly.in_front if piece.at.imag < TABLE_EDGE)):
        x = width // 2 + round(at.real * zoom)
        y = round(-PORTRAIT_TOP * zoom) + round(at.imag * zoom)
        for box in bands(part, zoom):
            yield
            figure.blit(render(part, zoom, box), (x + box[0], y + box[1]))
    yield
    figure.blit(svg.render(KEPT_AREA, (100, 100), size), special_flags=pygame.BLEND_RGBA_MULT)
    picture = svg.render(disc(HOST) + _FRAME_BEHIND, (100, 100), size)
    picture.blit(figure)
    picture.blit(svg.render(_FRAME_IN_FRONT, (100, 100), size))
    return picture
