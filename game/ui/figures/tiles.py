"""Renders parts to pictures. A large part is cut into bands, so that no one picture takes long to render."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from game.ui.art import svg
from game.ui.art.cache import cached
from game.ui.figures.lighting import SvgMark, to_svg
from game.ui.figures.pen_marks import Art, moved

_MOST_PIXELS = 48_000

Box = tuple[int, int, int, int]  # in pixels from the part's origin


class Part(NamedTuple):
    """A drawing, identified by the function and arguments that make it, so that it can be a cache key."""

    draw: Callable[..., Art]
    details: tuple[Hashable, ...]
    angle: float = 0
    mirror: bool = False  # mirroring also flips the direction of the light


@lru_cache(maxsize=24)
def _marks(part: Part) -> list[SvgMark]:
    art = part.draw(*part.details)
    return to_svg(moved(art, angle=part.angle) if part.angle else art)


def _box(marks: list[SvgMark], zoom: float, mirror: bool, top: int, bottom: int) -> Box:
    left = math.floor(min(mark.left for mark in marks) * zoom)
    right = math.ceil(max(mark.right for mark in marks) * zoom)
    return (-right if mirror else left, top, right - left, bottom - top)


def _between(part: Part, top: float, bottom: float) -> list[SvgMark]:
    return [mark for mark in _marks(part) if mark.bottom > top and mark.top < bottom]


@lru_cache(maxsize=4096)
def bands(part: Part, zoom: float) -> tuple[Box, ...]:
    """The boxes of the bands that a part is cut into. `zoom` is pixels for each figure unit."""
    marks = _marks(part)
    if not marks:
        return ()
    top = math.floor(min(mark.top for mark in marks) * zoom)
    bottom = math.ceil(max(mark.bottom for mark in marks) * zoom)
    _, _, width, height = _box(marks, zoom, part.mirror, top, bottom)
    count = math.ceil(width * height / _MOST_PIXELS)
    cuts = pairwise(top + height * index // count for index in range(count + 1))
    return tuple(
        _box(within, zoom, part.mirror, upper, lower)
        for upper, lower in cuts
        if (within := _between(part, upper / zoom, lower / zoom))
    )


def render(part: Part, zoom: float, box: Box) -> Surface:
    left, top, width, height = box
    body = "".join(mark.svg for mark in _between(part, top / zoom, (top + height) / zoom))
    tenth = zoom / 10
    matrix = f"matrix({-tenth if part.mirror else tenth} 0 0 {tenth} {-left} {-top})"
    group = f'<g transform="{matrix}" stroke-linecap="round" stroke-linejoin="round">{body}</g>'
    return svg.render(group, (width, height), (width, height))


tile = cached(render)
