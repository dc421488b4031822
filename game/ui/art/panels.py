"""Pictures of rounded panels, of any size."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.art import svg
from game.ui.art.cache import cached
from game.ui.art.display_list import Stroke

_SHADOW = 8
_PANEL_BAND = 96  # pixels

_shape = cached(svg.render)


class PanelStyle(NamedTuple):
    unit: float  # in pixels. The lengths below are in units.
    fill: str
    radius: float
    edge: str | None
    pen: float
    shadow: bool


def panel_strokes(area: Rect, style: PanelStyle) -> list[Stroke]:
    margin = round(_SHADOW * style.unit) if style.shadow else 0
    x = area.x - margin
    y = area.y - margin
    end = round((style.radius + _SHADOW) * style.unit) + 1
    short = min(area.h, 2 * end + _PANEL_BAND)
    picture = _panel(area.w, short, style)
    if short == area.h:
        return [Stroke((x, y, *picture.size), picture)]
    # A tall panel repeats the middle of a short one, since a picture of all of it takes long to make.
    cap = margin + end
    foot = area.bottom - end
    band = _rows(picture, cap, _PANEL_BAND)
    return [
        Stroke((x, y, picture.width, cap), picture),
        *(
            Stroke((x, top, picture.width, min(_PANEL_BAND, foot - top)), band)
            for top in range(y + cap, foot, _PANEL_BAND)
        ),
        Stroke((x, foot, picture.width, cap), _rows(picture, picture.height - cap, cap)),
    ]


@cached
def _rows(picture: Surface, top: int, height: int) -> Surface:
    return picture.subsurface(0, top, picture.width, height)


@cached
def _panel(width: int, height: int, style: PanelStyle) -> Surface:
    """Only the corners are rendered, and stretched apart: a large piece of SVG would cost a frame."""
    (unit, fill, radius, edge, pen, shadow) = style
    margin = round(_SHADOW * unit) if shadow else 0
    radius = radius * unit
    inset = pen * unit / 2 if edge else 0
    small = [max(1, min(side, 2 * round(radius + 8 * unit) + 1)) for side in (width, height)]
    body = ""
    for spread in (0, 1.5 * unit, 3 * unit) if shadow else ():
        x = margin - spread
        y = margin - spread + 3.5 * unit
        body += svg.rect(x, y, small[0] + 2 * spread, small[1] + 2 * spread, "#05031022", radius + spread)
    corner = margin + inset
    body += svg.rect(corner, corner, small[0] - 2 * inset, small[1] - 2 * inset, fill, radius - inset, edge, 2 * inset)
    size = (small[0] + 2 * margin, small[1] + 2 * margin)
    corners = _shape(body, size, size)
    panel = Surface((max(1, width) + 2 * margin, max(1, height) + 2 * margin), pygame.SRCALPHA)
    for (x, w), (left, wide) in zip(_thirds(size[0], size[0]), _thirds(size[0], panel.width), strict=True):
        for (y, h), (top, tall) in zip(_thirds(size[1], size[1]), _thirds(size[1], panel.height), strict=True):
            pygame.transform.scale(
                corners.subsurface(x, y, w, h), (wide, tall), panel.subsurface(left, top, wide, tall)
            )
    return panel


def _thirds(small: int, large: int) -> list[tuple[int, int]]:
    """The start and length of each end of a side, and of the stretch between them."""
    end = (small - 1) // 2
    return [(0, end), (end, large - 2 * end), (large - end, end)]
