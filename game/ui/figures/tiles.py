"""Renders parts to pictures. A large part is cut into bands, so that no one picture takes long to render."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from game.ui.art import svg
from game.ui.art.cache import PICTURES
from game.ui.art.render_budget import Steps
from game.ui.figures.lighting import SvgMark, to_svg
from game.ui.figures.pen_marks import Art, moved

_MOST_PIXELS = 32_000
_MOST_MEASURED = 4096

Box = tuple[int, int, int, int]  # in pixels from the part's origin


class Part(NamedTuple):
    """A drawing, identified by the function and arguments that make it, so that it can be a cache key."""

    draw: Callable[..., Art]
    details: tuple[Hashable, ...]
    angle: float = 0
    mirror: bool = False  # mirroring also flips the direction of the light


_bands: dict[tuple[Part, float], tuple[Box, ...]] = {}


@lru_cache(maxsize=64)
def _marks(part: Part) -> list[SvgMark]:
    art = part.draw(*part.details)
    return to_svg(moved(art, angle=part.angle) if part.angle else art)


def _box(marks: list[SvgMark], zoom: float, mirror: bool, top: int, bottom: int) -> Box:
    left = math.floor(min(mark.left for mark in marks) * zoom)
    right = math.ceil(max(mark.right for mark in marks) * zoom)
    return (-right if mirror else left, top, right - left, bottom - top)


def _between(part: Part, top: float, bottom: float) -> list[SvgMark]:
    return [mark for mark in _marks(part) if mark.bottom > top and mark.top < bottom]


def bands(part: Part, zoom: float) -> tuple[Box, ...]:
    """The boxes of the bands that a part is cut into. `zoom` is pixels for each figure unit."""
    if (part, zoom) not in _bands:
        if len(_bands) >= _MOST_MEASURED:
            del _bands[next(iter(_bands))]
        _bands[part, zoom] = _cut(part, zoom)
    return _bands[part, zoom]


def _cut(part: Part, zoom: float) -> tuple[Box, ...]:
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


def tile(part: Part, zoom: float, box: Box) -> Surface:
    key = (part, zoom, box)
    return PICTURES.find(key) or PICTURES.keep(key, render(*key))


def prepare(part: Part, zoom: float) -> Steps:
    """Render those of a part's tiles that are not in the cache."""
    if (part, zoom) in _bands and all(PICTURES.find((part, zoom, box)) for box in _bands[part, zoom]):
        return
    yield
    _marks(part)
    for box in bands(part, zoom):
        if not PICTURES.find((part, zoom, box)):
            yield
            tile(part, zoom, box)
