"""One store for every rendered picture, so that memory has one bound."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_USUAL_WINDOW = 1280 * 800
_M_MMAP_THRESHOLD = -3
_LARGE_PICTURE = 128 * 1024


def _budget_for(window_pixels: int) -> int:
    """In bytes. In a large window a picture that must be drawn again makes a frame late, so more are kept."""
    return window_pixels * (31 if window_pixels <= _USUAL_WINDOW else 33)


class _Store:
    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._used = 0
        self._budget = _budget_for(_USUAL_WINDOW)

    def reset(self, window_pixels: int) -> None:
        """Nothing drawn for one size of window is of use at another."""
        self._pictures.clear()
        _ask_glibc("malloc_trim", 0)  # or it keeps the room that the small ones took
        self._used = 0
        self._budget = _budget_for(window_pixels)

    def find(self, key: Hashable) -> Surface | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        self._pictures[key] = picture
        self._used += picture.get_pitch() * picture.height
        while self._used > self._budget:
            _, oldest = self._pictures.popitem(last=False)
            self._used -= oldest.get_pitch() * oldest.height
        return picture


PICTURES = _Store()


def keep_pictures_off_the_heap() -> None:
    """Left alone, glibc comes to put large pictures there, and the holes that they leave add 15 MiB."""
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_PICTURE)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        return PICTURES.find(key) or PICTURES.keep(key, draw(*args, **kwargs))

    return lookup
