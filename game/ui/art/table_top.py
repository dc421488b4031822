"""Draws the table as a seated player sees it, and the light on it."""

import math
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art import parallel
from game.ui.art.cache import cached
from game.ui.art.render_budget import BUDGET, PictureSteps
from game.ui.art.rooms import draw_blurred_room, look_of
from game.ui.art.svg import fade_down, fade_out, fill_smoothly, line, path, place, rect, render
from game.ui.art.theme import INK, mix

_DEPTH = 370
_RIM = 27
_MARGIN = 4  # room for the outline above the edge
_INLAY = 112  # the inset of the faint line on the felt
_STRIP = 96  # pixels
_BODY_BELOW_EDGE = 90  # how far a figure's body extends below the edge


class Edge(NamedTuple):
    """The table's far edge, which is the top of an ellipse."""

    middle: float
    top: float
    half_width: float

    def y_at(self, x: float, inset: float = 0) -> float:
        across = min(1.0, abs(x - self.middle) / (self.half_width - inset))
        return self.top + _DEPTH - (_DEPTH - inset) * math.sqrt(1 - across**2)

    def half_width_at(self, y: float, inset: float) -> float:
        up = max(0.0, self.top + _DEPTH - y) / (_DEPTH - inset)
        return (self.half_width - inset) * math.sqrt(max(0.0, 1 - up**2))

    def arc(self, inset: float) -> str:
        rx = self.half_width - inset
        ry = _DEPTH - inset
        return f"M{self.middle - rx} {self.top + _DEPTH} a{rx} {ry} 0 0 1 {2 * rx} 0"


@cached
def room_and_table(room: str, view: tuple[float, float], size: tuple[int, int], edge: Edge) -> Surface:
    unit = size[1] / view[1]
    seen = min(view[1], edge.y_at(0) + _RIM)  # the table hides the rest of the room
    top = far_side_top(edge, unit)
    picture = Surface(size)
    wall = picture.subsurface(0, 0, size[0], round(seen * unit))
    parallel.start(partial(draw_blurred_room, wall, room, (view[0], seen), edge.top))
    far = far_side(room, view, size, edge)
    near = partial(_table, room, view, size, edge, top + far.height, size[1])
    parallel.start(lambda: picture.blits([(far, (0, top)), (near(), (0, top + far.height))]))
    return picture


@cached
def far_side(room: str, view: tuple[float, float], size: tuple[int, int], edge: Edge) -> Surface:
    """The strip of the table that is drawn again over the figures, to hide their lower bodies."""
    unit = size[1] / view[1]
    bottom = round((edge.y_at(view[0] * 0.06) + _BODY_BELOW_EDGE) * unit)
    return _table(room, view, size, edge, far_side_top(edge, unit), bottom)


def far_side_top(edge: Edge, unit: float) -> int:
    return round((edge.top - _MARGIN) * unit)


def _table(room: str, view: tuple[float, float], size: tuple[int, int], edge: Edge, top: int, bottom: int) -> Surface:
    """The rows of pixels from `top` to `bottom`. SVG is slow for large areas, so it draws only the lines."""
    unit = size[1] / view[1]
    table = _felt(room, (0, top / unit, view[0], (bottom - top) / unit), (size[0], bottom - top), edge)
    for row in range(table.height):  # the felt ends under the middle of the rim
        outside = math.ceil((edge.middle - edge.half_width_at((top + row + 0.5) / unit, _RIM / 2)) * unit)
        if outside <= 0:
            break
        for left in (0, table.width - outside):
            table.fill((0, 0, 0, 0), (left, row, outside, 1))
    rim = line(edge.arc(_RIM / 2), look_of(room).rim, _RIM) + line(edge.arc(0), INK, 5)
    rim += line(edge.arc(7), "#ffe2a048", 4) + line(edge.arc(_RIM - 5), "#28105040", 7)
    rim += line(edge.arc(_RIM), INK, 4) + line(edge.arc(_RIM + 7), "#05031024", 12)
    _draw_along(table, top, unit, edge, rim, (-_MARGIN, _RIM + 15))
    _draw_along(table, top, unit, edge, line(edge.arc(_INLAY), "#ffffff16", 2.5), (_INLAY - 3, _INLAY + 3))
    return table


def _felt(room: str, area: tuple[float, float, float, float], size: tuple[int, int], edge: Edge) -> Surface:
    (_, top, width, height) = area
    (light, dark) = look_of(room).felt
    colours = (light, mix(light, dark, 0.6), mix(dark, INK, 0.55))
    body = fade_out("felt", edge.middle, edge.top + 170, width * 0.6, *colours)
    felt = Surface(size, pygame.SRCALPHA)
    fill_smoothly(felt, place(body + rect(0, top, width, height, "url(#felt)"), 0, -top), (width, height))
    return felt


def _draw_along(table: Surface, top: int, unit: float, edge: Edge, body: str, insets: tuple[float, float]) -> None:
    """Render SVG that lies between two insets of the edge, in narrow strips. The right half mirrors the left."""
    half = (table.width + 1) // 2
    for left in range(0, half, _STRIP):
        width = min(_STRIP, half - left)
        upper = max(top, math.floor(edge.y_at((left + width) / unit, insets[0]) * unit))
        lower = min(top + table.height, math.ceil(edge.y_at(left / unit, insets[1]) * unit))
        if lower > upper:
            size = (width, lower - upper)
            strip = render(place(body, -left, -upper, unit), size, size)
            table.blit(strip, (left, upper - top))
            unshared = strip.subsurface(0, 0, min(width, table.width // 2 - left), strip.height)
            mirrored = pygame.transform.flip(unshared, flip_x=True, flip_y=False)
            table.blit(mirrored, (table.width - left - mirrored.width, upper - top))


def spotlight(size: tuple[int, int]) -> Surface | None:
    """None until a frame has time to render it."""
    return BUDGET.picture(partial(_spotlight, size))


def _spotlight(size: tuple[int, int]) -> PictureSteps:
    yield
    cone = fade_down("beam", 0, 100, "#ffe9b860", "#ffe9b814") + path("M37 0 H63 L99 100 H1Z", "url(#beam)")
    return pygame.transform.smoothscale(render(cone, (100, 100), (size[0] // 4, size[1] // 4)), size)


@cached
def shade(size: tuple[int, int]) -> Surface:
    """A shadow over the felt and the hand, for when something is laid out on them. It leaves the faces lit."""
    dusk = fade_down("dusk", 0, 22, "#0b081e00", "#0b081ecc") + rect(0, 0, 1, 100, "url(#dusk)")
    return pygame.transform.scale(render(dusk, (1, 100), (1, size[1])), size)
