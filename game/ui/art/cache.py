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
_BYTES_PER_WINDOW_PIXEL = 31


class _Store:
    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._used = 0
        self._dropped = 0  # bytes, since memory was last released
        self._budget = _BYTES_PER_WINDOW_PIXEL * _USUAL_WINDOW

    def reset(self, window_pixels: int) -> None:
        """Drop every picture, since none suits another size of window, and set the budget for the new size."""
        self._pictures.clear()
        _ask_glibc("malloc_trim", 0)  # return the memory of the small pictures to the system
        self._used = 0
        self._budget = _BYTES_PER_WINDOW_PIXEL * window_pixels

    def find(self, key: Hashable) -> Surface | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        if kept := self.find(key):  # two jobs may have been rendering it in steps
            return kept
        self._pictures[key] = picture
        self._used += picture.get_pitch() * picture.height
        while self._used > self._budget:
            _, oldest = self._pictures.popitem(last=False)
            self._used -= oldest.get_pitch() * oldest.height
            self._dropped += oldest.get_pitch() * oldest.height
        return picture

    def release_memory(self) -> None:
        """Once enough pictures have been dropped, give the holes that they left in the heap back to the system."""
        if self._dropped > self._budget // 8:
            self._dropped = 0
            _ask_glibc("malloc_trim", 0)


PICTURES = _Store()


def keep_pictures_off_the_heap() -> None:
    """Make glibc map each large picture separately. On the heap, the holes that they leave add 15 MiB."""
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
