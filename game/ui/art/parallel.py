"""Renders large backgrounds on a second thread, while the main thread composes the rest of the frame.

pygame lets other threads run while it renders SVG, blurs and scales. A job must not use fonts or the picture store.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pygame
from pygame import Surface

_thread = ThreadPoolExecutor(1)
_jobs: deque[Future[object]] = deque()


def start(job: Callable[[], object]) -> None:
    """Jobs run in order. Nothing may read a picture that one draws on until `finish` has returned."""
    _jobs.append(_thread.submit(job))


def picture(size: tuple[int, int], draw: Callable[[Surface], object], flags: int = pygame.SRCALPHA) -> Surface:
    """An empty picture, on which `draw` is started as a job."""
    empty = Surface(size, flags)
    start(partial(draw, empty))
    return empty


def finish() -> None:
    while _jobs:
        _jobs.popleft().result()
