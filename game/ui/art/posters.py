"""Pictures for the title screen, set-up, the rule pages and the X-ray."""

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
    far = svg.render_mirrored(body, (width, depth), (size[0], round(depth * size[0] / width)))
    table = Surface(size, pygame.SRCALPHA)
    ramp = Surface((1, 64), pygame.SRCALPHA)
    for y in range(ramp.height):
        ramp.set_at((0, y), mix(light, dark, y / ramp.height))
    near = table.subsurface(0, far.height - 1, size[0], size[1] - far.height + 1)
    pygame.transform.scale(ramp, near.size, near)
    table.blit(far)
    return table


@cached
def round_table(room: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    """A table seen from above, with round ends and a visible edge."""
    return parallel.picture(size, partial(_render_round_table, room, view, size))


def _render_round_table(room: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    (width, height) = view
    look = look_of(room)
    thickness = 16

    def ring(inset: float, fill: str, pen: str | None = None, drop: float = 0) -> str:
        tall = height - thickness - 2 * inset
        return svg.rect(inset, inset + drop, width - 2 * inset, tall, fill, tall / 2, pen, 3)

    wood = ring(2, mix(look.rim, INK, 0.5), INK, thickness) + ring(2, look.rim, INK)
    table = svg.render_mirrored(wood + ring(9, "none", mix(look.rim, GOLD, 0.35)), view, size, end=height / 2)
    light = svg.fade_out("felt", width / 2, height / 2, width * 0.62, *look.felt)
    felt = svg.render_smooth(light + svg.rect(0, 0, *view, "url(#felt)"), view, size)
    inset = (_RAIL + 4) * size[0] / width
    _cut_out(felt, FRect(inset, inset, size[0] - 2 * inset, size[1] * (1 - thickness / height) - 2 * inset), size[1])
    table.blit(felt)
    lines = ring(_RAIL + 4, "none", INK) + ring(_RAIL + 34, "none", "#ffffff1c")
    table.blit(svg.render_mirrored(lines, view, size, end=height / 2))
    return table


def _cut_out(picture: Surface, rect: FRect, radius: int) -> None:
    """Make the picture transparent outside a rounded rectangle. The edge is jagged, so a line must cover it."""
    mask = Surface(picture.size, pygame.SRCALPHA)
    pygame.draw.rect(mask, "white", rect, border_radius=min(radius, int(rect.h / 2)))
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)


@contextmanager
def before_rays(canvas: Canvas, rect: FRect, colour: str) -> Iterator[None]:
    """Draw a panel of rays, then whatever the `with` block draws, then the panel's frame."""
    canvas.put(_sunburst(colour, rect.size, (canvas.px(rect.w), canvas.px(rect.h))), rect.topleft, "topleft")
    yield
    canvas.panel(rect, "none", 18, INK, 3)


@cached
def _sunburst(colour: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    """A panel of rays, as the background for a winner."""
    return parallel.picture(size, partial(_render_sunburst, colour, view, size))


def _render_sunburst(colour: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    (width, height) = view
    ray = svg.path("M0 0 L-90 1000 H90Z", "#ffffff1e")
    rays = "".join(svg.place(ray, width / 2, height * 0.45, 1, angle) for angle in range(0, 360, 20))
    light = svg.fade_out("burst", width / 2, height * 0.45, width * 0.7, mix(colour, GOLD, 0.45), colour)
    picture = svg.render_smooth(light + svg.rect(0, 0, width, height, "url(#burst)"), view, size)
    picture.blit(svg.render_mirrored(rays, view, size))
    corners = svg.render_mirrored(svg.rect(0, 0, *view, "#ffffff", 18), view, size, end=18)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
    return picture


@cached
def _turned(side: Side, width: int, four_colour: bool, angle: float) -> Surface:
    return pygame.transform.rotozoom(card_picture(side, width, four_colour), angle, 1)


def draw_fan(canvas: Canvas, cards: Sequence[str], centre: Point, width: float, four_colour: bool) -> None:
    """Draw a fan of cards, named as "KH", "back" or "joker". The fan is about twice `width` wide."""
    step = width * min(0.42, 1.3 / len(cards))
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        picture = _turned(_SIDES[card], canvas.px(width), four_colour, -24 * offset * step / width)
        canvas.put(picture, (centre[0] + step * offset, centre[1] + (step * offset) ** 2 / (4 * width)))


def draw_cards(canvas: Canvas, cards: Sequence[Side], area: FRect, four_colour: bool, centred: bool = False) -> None:
    """Draw cards in a row as tall as the area, overlapping them as much as is needed to fit."""
    width = min(84, area.h / ASPECT, area.w / (0.27 * len(cards) + 0.73))
    step = min(width + 3, (area.w - width) / max(1, len(cards) - 1))
    left = area.centerx - step * (len(cards) - 1) / 2 if centred else area.x + width / 2
    for index, card in enumerate(cards):
        if width < _SMALLEST_WHOLE_CARD and isinstance(card, Card):
            picture = small_picture(card, canvas.px(width), four_colour)
        else:
            picture = card_when_ready(card, canvas.px(width), four_colour)
        canvas.put(picture, (left + step * index, area.centery))
