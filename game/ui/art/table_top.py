"""Draws the table as a seated player sees it, and the light on it."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art.cache import cached
from game.ui.art.rooms import blurred_room, look_of
from game.ui.art.svg import fade_down, fade_out, line, path, place, rect, render
from game.ui.art.theme import INK, mix

_DEPTH = 370
_RIM = 27
_MARGIN = 4  # room for the outline above the edge
_BODY_BELOW_EDGE = 90  # how far a figure's body extends below the edge


class Edge(NamedTuple):
    """The table's far edge, which is the top of an ellipse."""

    middle: float
    top: float
    half_width: float

    def y_at(self, x: float) -> float:
        across = min(1.0, abs(x - self.middle) / self.half_width)
        return self.top + _DEPTH * (1 - math.sqrt(1 - across**2))

    def arc(self, inset: float) -> str:
        rx = self.half_width - inset
        ry = _DEPTH - inset
        return f"M{self.middle - rx} {self.top + _DEPTH} a{rx} {ry} 0 0 1 {2 * rx} 0"


@cached
def room_and_table(room: str, view: tuple[float, float], size: tuple[int, int], edge: Edge) -> Surface:
    picture = blurred_room(room, view, size, edge.top)
    picture.blit(_table(room, view, size, edge, view[1]), (0, far_side_top(edge, size[1] / view[1])))
    return picture


@cached
def far_side(room: str, view: tuple[float, float], size: tuple[int, int], edge: Edge) -> Surface:
    """The strip of the table that is drawn again over the figures, to hide their lower bodies."""
    return _table(room, view, size, edge, edge.y_at(view[0] * 0.06) + _BODY_BELOW_EDGE)


def far_side_top(edge: Edge, unit: float) -> int:
    return round((edge.top - _MARGIN) * unit)


def _table(room: str, view: tuple[float, float], size: tuple[int, int], edge: Edge, down_to: float) -> Surface:
    look = look_of(room)
    unit = size[1] / view[1]
    top = far_side_top(edge, unit)
    bottom = round(down_to * unit)

    def slab(inset: float, fill: str, pen: float = 0) -> str:
        return path(
            f"{edge.arc(inset)} V{view[1] + 50} H{edge.middle - edge.half_width}Z", fill, INK if pen else None, pen
        )

    light, dark = look.felt
    body = fade_out(
        "felt", edge.middle, edge.top + 170, view[0] * 0.6, light, mix(light, dark, 0.6), mix(dark, INK, 0.55)
    )
    body += slab(0, look.rim, 5) + line(edge.arc(7), "#ffe2a048", 4) + line(edge.arc(_RIM - 5), "#28105040", 7)
    body += (
        slab(_RIM, "url(#felt)", 4) + line(edge.arc(_RIM + 7), "#05031024", 12) + line(edge.arc(112), "#ffffff16", 2.5)
    )
    return render(place(body, 0, -top / unit), (view[0], (bottom - top) / unit), (size[0], bottom - top))


@cached
def spotlight(size: tuple[int, int]) -> Surface:
    cone = fade_down("beam", 0, 100, "#ffe9b860", "#ffe9b814") + path("M37 0 H63 L99 100 H1Z", "url(#beam)")
    return pygame.transform.smoothscale(render(cone, (100, 100), (size[0] // 4, size[1] // 4)), size)


@cached
def shade(size: tuple[int, int]) -> Surface:
    """A shadow over the felt and the hand, for when something is laid out on them. It leaves the faces lit."""
    dusk = fade_down("dusk", 0, 22, "#0b081e00", "#0b081ecc") + rect(0, 0, 1, 100, "url(#dusk)")
    return pygame.transform.scale(render(dusk, (1, 100), (1, size[1])), size)
