"""What the big moments are made of: rays, and words that are shouted."""

from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art import fonts
from game.ui.art.cache import cached
from game.ui.art.fonts import Font
from game.ui.art.svg import rect, render
from game.ui.theme import CREAM, GOLD, INK, mix

_RAYS = 18
_SLANT = 0.07  # of the width, at the top and the bottom


class Sky(NamedTuple):
    """One colour, or two that meet down the middle."""

    left: str
    right: str = ""


@cached
def rays(sky: Sky, size: tuple[int, int]) -> Surface:
    """Flat polygons, since this is drawn between two frames."""
    picture, (width, height) = Surface(size).convert(), size
    if not sky.right:
        _burst(picture, sky.left, Vector2(width / 2, height * 0.56))
        return picture
    top, foot = round(width * (0.5 + _SLANT)), round(width * (0.5 - _SLANT))
    _burst(picture, sky.right, Vector2(width * 0.79, height * 0.45))
    left = Surface((top, height)).convert()
    _burst(left, sky.left, Vector2(width * 0.21, height * 0.45))
    for y in range(height):
        picture.blit(left, (0, y), (0, y, top + (foot - top) * y // height, 1))
    for colour, pen in ((INK, height / 62), (CREAM, height / 150)):
        corners = [(top - pen, 0), (top + pen, 0), (foot + pen, height), (foot - pen, height)]
        pygame.draw.polygon(picture, colour, corners)
        pygame.draw.aalines(picture, colour, True, corners)
    return picture


def _burst(picture: Surface, colour: str, centre: Vector2) -> None:
    picture.fill(mix(colour, INK, 0.26))
    reach = Vector2(picture.width + picture.height, 0)
    for ray in range(_RAYS):
        sides = [centre + reach.rotate(360 * (ray + share) / _RAYS) for share in (0, 0.5)]
        pygame.draw.polygon(picture, mix(colour, INK, 0.1), [centre, *sides])
    for radius, light in ((0.36, 0.0), (0.27, 0.1)):
        pygame.draw.aacircle(picture, mix(colour, "#fff2c4", light), centre, picture.height * radius)


@cached
def shouted(text: str, size: int, colour: str, widest: int, tilt: int) -> Surface:
    ink, letters = (fonts.lettering(text, Font.DISPLAY, size, each, widest) for each in (INK, colour))
    pen = max(2, size // 11)
    picture = Surface((letters.width + 2 * pen, letters.height + 3 * pen), pygame.SRCALPHA)
    picture.fill(f"{INK}00")
    for angle in range(0, 360, 30):
        offset = Vector2(pen, 0).rotate(angle)
        picture.blit(ink, Vector2(pen, pen + (pen * 0.7 if offset.y > 0 else 0)) + offset)
    picture.blit(letters, (pen, pen))
    return pygame.transform.rotozoom(picture, tilt, 1) if tilt else picture


@cached
def stamp(word: str, colour: str, size: int) -> Surface:
    ink = INK if colour == GOLD else "#ffffff"
    letters = fonts.lettering(word, Font.DISPLAY, size, ink)
    width, height, pen = letters.width + size, round(size * 1.55), size / 14
    plate = rect(pen, pen, width - 2 * pen, height - 2 * pen, colour, size / 4, INK, 1.3 * pen)
    plate += rect(3 * pen, 3 * pen, width - 6 * pen, height - 6 * pen, "none", size / 7, ink, 0.7 * pen)
    picture = render(plate, (width, height), (width, height))
    picture.blit(letters, letters.get_rect(center=(width / 2, height / 2)))
    return pygame.transform.rotozoom(picture, 3, 1)
