"""Pictures for the title screen, set-up, the rule pages and the X-ray."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from game.engine.cards import DECK, JOKERS, Card
from game.ui.art import parallel, svg
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import ASPECT, Blank, Side, card_picture, card_when_ready, small_picture
from game.ui.art.card_style import CardStyle
from game.ui.art.rooms import look_of
from game.ui.art.theme import GOLD, INK, mix

_SIDES: dict[str, Side] = {"back": Blank.BACK, "joker": Blank.WON_JOKER, **{str(card): card for card in DECK + JOKERS}}
_RAIL = 20
_SMALLEST_WHOLE_CARD = 56


def sag(across: float) -> float:
    """How far the long table's edge curves down at `across`, which is -1 at its left end and 1 at its right."""
    return 46 * across**2


def draw_long_table(canvas: Canvas, room: str, edge: float) -> None:
    """Draw a table across the whole window, from its far edge at y = `edge` to the bottom."""
    view = (canvas.area.w, canvas.area.h - edge)
    size = (canvas.pixels[0], canvas.pixels[1] - canvas.px(edge))
    canvas.put(_long_table(room, view, size), (0, edge), "topleft")


@cached
def _long_table(room: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    """The long table from its near side. Only the far edge is rendered from SVG, since all of it would take a frame."""
    (width, _) = view
    look = look_of(room)
    depth = sag(1) + 2 * _RAIL
    light, dark = look.felt
    edge = f"M0 {sag(1) + _RAIL / 2 + 3} Q{width / 2} {_RAIL / 2 + 3 - sag(1)} {width} {sag(1) + _RAIL / 2 + 3}"
    body = svg.path(f"{edge} V{depth} H0Z", light) + svg.place(svg.line(edge, "#00000038", _RAIL), 0, 9)
    body += svg.line(edge, INK, _RAIL + 6) + svg.line(edge, look.rim, _RAIL)
    body += svg.place(svg.line(edge, mix(look.rim, GOLD, 0.35), 4), 0, -5)
    table = Surface(size, pygame.SRCALPHA)
    far = table.subsurface(0, 0, size[0], round(depth * size[0] / width))
    svg.draw_mirrored(far, body, (width, depth))
    ramp = Surface((1, 64), pygame.SRCALPHA)
    for y in range(ramp.height):
        ramp.set_at((0, y), mix(light, dark, y / ramp.height))
    near = table.subsurface(0, far.height - 1, size[0], size[1] - far.height + 1)
    pygame.transform.scale(ramp, near.size, near)
    return table


@cached
def round_table(room: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    """A table seen from above, with round ends and a visible edge."""
    return parallel.picture(size, partial(_draw_round_table, room, view))


def _draw_round_table(room: str, view: tuple[float, float], table: Surface) -> None:
    (width, height) = view
    look = look_of(room)
    thickness = 16

    def ring(inset: float, fill: str, pen: str | None = None, drop: float = 0, pen_width: float = 3) -> str:
        tall = height - thickness - 2 * inset
        return svg.rect(inset, inset + drop, width - 2 * inset, tall, fill, tall / 2, pen, pen_width)

    light = svg.fade_out("felt", width / 2, height / 2, width * 0.62, *look.felt)
    svg.fill_smoothly(table, light + svg.rect(0, 0, *view, "url(#felt)"), view)
    unit = table.width / width
    _clear_outside(table, FRect(0, 0, table.width, (height - thickness) * unit).inflate(-_RAIL * unit, -_RAIL * unit))
    side = ring(2, mix(look.rim, INK, 0.5), INK, thickness)
    below = table.subsurface(0, table.height // 2, table.width, table.height - table.height // 2)
    upper_layer = below.copy()
    below.fill((0, 0, 0, 0))
    svg.draw_mirrored(below, svg.place(side, 0, -(table.height // 2) / unit), (width, below.height / unit), height / 2)
    below.blit(upper_layer)
    rail = (
        ring(_RAIL / 2 + 3, "none", look.rim, pen_width=_RAIL + 2) + ring(2, "none", INK) + ring(_RAIL + 4, "none", INK)
    )
    rail += ring(9, "none", mix(look.rim, GOLD, 0.35)) + ring(_RAIL + 34, "none", "#ffffff1c")
    svg.draw_mirrored(table, rail, view, end=height / 2)


def _clear_outside(picture: Surface, shape: FRect) -> None:
    """Make the picture transparent outside a shape with round ends. The edge is jagged, so a line must cover it."""
    radius = shape.h / 2
    for y in range(picture.height):
        squared = radius**2 - (y - shape.centery) ** 2
        outside = round(shape.x + radius - math.sqrt(squared)) if squared > 0 else picture.width
        for left in (0, picture.width - outside):
            picture.fill((0, 0, 0, 0), (left, y, outside, 1))


@contextmanager
def before_rays(canvas: Canvas, rect: FRect, colour: str) -> Iterator[None]:
    """Draw a panel of rays, then whatever the `with` block draws, then the panel's frame."""
    canvas.put(_sunburst(colour, rect.size, (canvas.px(rect.w), canvas.px(rect.h))), rect.topleft, "topleft")
    yield
    canvas.panel(rect, "none", 18, INK, 3)


@cached
def _sunburst(colour: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    """A panel of rays, as the background for a winner."""
    return parallel.picture(size, partial(_draw_sunburst, colour, view))


def _draw_sunburst(colour: str, view: tuple[float, float], picture: Surface) -> None:
    (width, height) = view
    ray = svg.path("M0 0 L-90 1000 H90Z", "#ffffff1e")
    rays = "".join(svg.place(ray, width / 2, height * 0.45, 1, angle) for angle in range(0, 360, 20))
    light = svg.fade_out("burst", width / 2, height * 0.45, width * 0.7, mix(colour, GOLD, 0.45), colour)
    svg.fill_smoothly(picture, light + svg.rect(0, 0, width, height, "url(#burst)"), view)
    svg.draw_mirrored(picture, rays, view)
    svg.draw_mirrored(picture, svg.rect(0, 0, *view, "#ffffff", 18), view, end=18, blend=pygame.BLEND_RGBA_MIN)


@cached
def _turned(side: Side, width: int, style: CardStyle, angle: float) -> Surface:
    return pygame.transform.rotozoom(card_picture(side, width, style), angle, 1)


def sides_named(names: str) -> list[Side]:
    """Cards written as "KH back joker"."""
    return [_SIDES[name] for name in names.split()]


def draw_fan(canvas: Canvas, cards: Sequence[str], centre: Point, width: float) -> None:
    """Draw a fan of cards, named as "KH", "back" or "joker". The fan is about twice `width` wide."""
    step = width * min(0.42, 1.3 / len(cards))
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        picture = _turned(_SIDES[card], canvas.px(width), canvas.card_style, -24 * offset * step / width)
        canvas.put(picture, (centre[0] + step * offset, centre[1] + (step * offset) ** 2 / (4 * width)))


def draw_cards(canvas: Canvas, cards: Sequence[Side], area: FRect, centred: bool = False) -> None:
    """Draw cards in a row as tall as the area, overlapping them as much as is needed to fit."""
    canvas.describe(tuple(card for card in cards if isinstance(card, Card)))
    width = min(84, area.h / ASPECT, area.w / (0.27 * len(cards) + 0.73))
    step = min(width + 3, (area.w - width) / max(1, len(cards) - 1))
    left = area.centerx - step * (len(cards) - 1) / 2 if centred else area.x + width / 2
    for index, card in enumerate(cards):
        if width < _SMALLEST_WHOLE_CARD and isinstance(card, Card):
            picture = small_picture(card, canvas.px(width), canvas.card_style)
        else:
            picture = card_when_ready(card, canvas.px(width), canvas.card_style)
        canvas.put(picture, (left + step * index, area.centery))
