"""A QR code as a picture."""

from functools import lru_cache

import pygame
from pygame import Surface
from qrcodegen import QrCode

from game.ui.art.cache import cached

_QUIET_ZONE = 3  # modules. The paper round it makes up the fourth


@lru_cache(2)
def qr_modules(text: str) -> list[list[bool]]:
    """This takes some tens of milliseconds, so call it first on another thread."""
    code = QrCode.encode_text(text, QrCode.Ecc.LOW)
    places = range(-_QUIET_ZONE, code.get_size() + _QUIET_ZONE)
    return [[code.get_module(x, y) for x in places] for y in places]


@cached
def qr_picture(text: str, width: int) -> Surface:
    """As wide as `width` allows with every module a whole number of pixels, which cameras read best."""
    modules = qr_modules(text)
    greys = bytes(0 if dark else 255 for row in modules for dark in row for _ in "RGB")
    side = max(1, width // len(modules)) * len(modules)
    return pygame.transform.scale(pygame.image.frombytes(greys, (len(modules),) * 2, "RGB"), (side, side))
