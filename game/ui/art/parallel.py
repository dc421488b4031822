"""Renders large backgrounds on a second thread, while the main thread composes the rest of the frame.

pygame lets other threads run while it renders SVG, blurs and scales. A job must not use fonts or the picture store.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

_thread = ThreadPoolExecutor(1)
_jobs: deque[Future[object]] = deque()


def start(job: Callable[[], object]) -> None:
    """Jobs run in order. Nothing may read a picture that one draws on until `finish` has returned."""
    _jobs.append(_thread.submit(job))


def picture(size: tuple[int, int], render: Callable[[], Surface]) -> Surface:
    """A transparent picture, which a job fills with what `render` returns."""
    empty = Surface(size, pygame.SRCALPHA)
    start(lambda: empty.blit(render(), special_flags=pygame.BLEND_RGBA_MAX))
    return empty


def finish() -> None:
    while _jobs:
        _jobs.popleft().result()
