"""Pictures for cutscenes: backgrounds of rays, and shouted words."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art import fonts
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.render_budget import BUDGET, PictureSteps, Steps, steps_of
from game.ui.art.svg import line, rect, render
from game.ui.art.theme import CREAM, GOLD, INK, mix

_RAYS = 18
_SEAM_PIECES = 8
_SLANT = 0.07  # a share of the width, at the top and at the bottom


class Sky(NamedTuple):
    """The background of a cutscene: one colour, or two that meet down the middle."""

    left: str
    right: str = ""


@cached
def rays(sky: Sky, size: tuple[int, int]) -> Surface:
    """Draw rays as flat polygons at 8 bits a pixel, since the picture fills the window and must be made in a frame."""
    picture = Surface(size, depth=8)
    (width, height) = size
    picture.set_palette([pygame.Color(tone) for colour in sky if colour for tone in _tones(colour)])
    if not sky.right:
        _burst(picture, sky.left, Vector2(width / 2, height * 0.56))
        return picture
    top = round(width * (0.5 + _SLANT))
    foot = round(width * (0.5 - _SLANT))
    _burst(picture, sky.right, Vector2(width * 0.79, height * 0.45))
    left = picture.subsurface(0, 0, top, height).copy()
    _burst(left, sky.left, Vector2(width * 0.21, height * 0.45))
    for y in range(height):
        picture.blit(left, (0, y), (0, y, top + (foot - top) * y // height, 1))
    return picture


def draw_sky(canvas: Canvas, sky: Sky) -> None:
    canvas.put(rays(sky, canvas.pixels), (0, 0), "topleft")
    if sky.right:
        width, height = canvas.pixels
        down = -(-height // _SEAM_PIECES)
        back = round(2 * _SLANT * width / _SEAM_PIECES)
        for piece in range(_SEAM_PIECES):
            at = Vector2(round(width * (0.5 + _SLANT)) - back * piece - back // 2, down * piece)
            canvas.put(_seam(down, back, height / 62), at / canvas.unit, "midtop")


@cached
def _seam(down: int, back: int, pen: float) -> Surface:
    """One piece of the slanted line between two backgrounds."""
    width = back + 2 * round(pen) + 8
    slash = f"M{width / 2 + 1.5 * back} {-down} l{-3 * back} {3 * down}"
    return render(line(slash, INK, 2 * pen) + line(slash, CREAM, 0.8 * pen), (width, down), (width, down))


def _tones(colour: str) -> tuple[str, str, str, str]:
    return mix(colour, INK, 0.26), mix(colour, INK, 0.1), colour, mix(colour, "#fff2c4", 0.1)


def _burst(picture: Surface, colour: str, centre: Vector2) -> None:
    ground, ray_colour, *discs = _tones(colour)
    picture.fill(ground)
    reach = Vector2(picture.width + picture.height, 0)
    for ray in range(_RAYS):
        sides = [centre + reach.rotate(360 * (ray + share) / _RAYS) for share in (0, 0.5)]
        pygame.draw.polygon(picture, ray_colour, [centre, *sides])
    for radius, disc in zip((0.36, 0.27), discs, strict=True):
        pygame.draw.circle(picture, disc, centre, picture.height * radius)


def shouted(text: str, size: int, colour: str, tilt: int) -> Surface | None:
    """None until a frame has time to render it."""
    return BUDGET.picture(partial(_shouted, text, size, colour, tilt))


def prerender_shout(text: str, size: int, colour: str, tilt: int) -> Steps:
    return steps_of(partial(_shouted, text, size, colour, tilt))


def _shouted(text: str, size: int, colour: str, tilt: int) -> PictureSteps:
    yield
    ink, letters = (fonts.lettering(text, Font.DISPLAY, size, each) for each in (INK, colour))
    pen = max(2, size // 11)
    picture = Surface((letters.width + 2 * pen, letters.height + 3 * pen), pygame.SRCALPHA)
    picture.fill(f"{INK}00")
    for angle in range(0, 360, 30):
        yield
        offset = Vector2(pen, 0).rotate(angle)
        picture.blit(ink, Vector2(pen, pen + (pen * 0.7 if offset.y > 0 else 0)) + offset)
    picture.blit(letters, (pen, pen))
    yield
    return pygame.transform.rotozoom(picture, tilt, 1) if tilt else picture


@cached
def stamp(word: str, colour: str, size: int) -> Surface:
    ink = INK if colour == GOLD else "#ffffff"
    letters = fonts.lettering(word, Font.DISPLAY, size, ink)
    width = letters.width + size
    height = round(size * 1.55)
    pen = size / 14
    plate = rect(pen, pen, width - 2 * pen, height - 2 * pen, colour, size / 4, INK, 1.3 * pen)
    plate += rect(3 * pen, 3 * pen, width - 6 * pen, height - 6 * pen, "none", size / 7, ink, 0.7 * pen)
    picture = render(plate, (width, height), (width, height))
    picture.blit(letters, letters.get_rect(center=(width / 2, height / 2)))
    return pygame.transform.rotozoom(picture, 3, 1)
