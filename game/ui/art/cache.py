"""One store for every rendered picture, so that memory has one bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

from game.ui.art.heap import trim_heap

P = ParamSpec("P")

_USUAL_WINDOW = 1280 * 800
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
        trim_heap()  # return the memory of the small pictures to the system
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
            trim_heap()


PICTURES = _Store()


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        return PICTURES.find(key) or PICTURES.keep(key, draw(*args, **kwargs))

    return lookup
