"""Each twist as a badge: a trophy on a gold medal, a house twist on a beer mat, and a cheat on a black seal."""

from functools import partial

import pygame
from pygame import Surface

from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS
from game.ui.art import svg
from game.ui.art.cache import cached
from game.ui.art.render_budget import BUDGET, PictureSteps
from game.ui.art.theme import CREAM, GOLD, INK, RED
from game.ui.art.trophy_drawings import TROPHY_DRAWINGS
from game.ui.art.twist_drawings import TWIST_DRAWINGS

_GROUNDS = {
    TwistKind.TROPHY: svg.dot(0, 0, 48, GOLD, INK, 3) + svg.dot(0, 0, 42.5, "#6f63c8", INK, 2),
    TwistKind.HOUSE: svg.rect(-47, -47, 94, 94, CREAM, 20, INK, 3) + svg.rect(-42, -42, 84, 84, "#24917f", 16),
    TwistKind.CHEAT: svg.dot(0, 0, 48, RED, INK, 3) + svg.dot(0, 0, 42.5, "#5a2440", INK, 2),
}
_DRAWINGS = TROPHY_DRAWINGS | TWIST_DRAWINGS
_DRAWING_SCALE = 0.98
_FADED = (190, 184, 220, 190)


def twist_picture(twist: str, width: int, faded: bool = False) -> Surface:
    """Until a frame has time to render it, it is blank."""
    return BUDGET.picture(partial(_badge, twist, width, faded)) or _blank(width)


@cached
def _blank(width: int) -> Surface:
    return Surface((width, width), pygame.SRCALPHA)


def _badge(twist: str, width: int, faded: bool) -> PictureSteps:
    yield
    body = _GROUNDS[TWISTS[twist].kind] + svg.place(_DRAWINGS[twist](), 0, 0, _DRAWING_SCALE)
    picture = svg.render(svg.place(body, 50, 50), (100, 100), (width, width))
    if faded:
        picture = pygame.transform.grayscale(picture)
        picture.fill(_FADED, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
