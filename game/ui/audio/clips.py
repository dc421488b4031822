"""The baked speech: an archive for each voice, with a clip for each phrase."""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import blake2b
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pygame

from game.banter.spoken import pause_between
from game.resources import ASSETS
from game.ui.audio.mixer import RATE

_FRAME_BYTES = 4  # two channels of 16 bits
_STEPS = 14  # a second
_SILENT = 0.12  # of the loudest step
_AJAR = 0.3  # of the loudest step
_WIDE = 0.62  # of the loudest step


class Recording(NamedTuple):
    sound: pygame.Sound
    levels: Sequence[float]  # at each step, as a share of the loudest

    @property
    def seconds(self) -> float:
        return float(self.sound.get_length())

    def mouth_at(self, seconds: float) -> int:
        """From 0, shut, to 2."""
        level = self.levels[self._step_at(seconds)]
        return (level > _AJAR) + (level > _WIDE)

    def pauses_at(self, seconds: float) -> bool:
        """For longer than within a word."""
        step = self._step_at(seconds)
        return max(self.levels[step : step + 2]) < _SILENT

    def _step_at(self, seconds: float) -> int:
        return min(len(self.levels) - 1, int(seconds * _STEPS))


def archive_of(voice: str) -> Path:
    return ASSETS / "voices" / f"{voice}.zip"


def name_of(phrase: str) -> str:
    return blake2b(phrase.encode(), digest_size=5).hexdigest()


def join(voice: str, phrases: Sequence[str]) -> Recording | None:
    """None, unless all of it can be said."""
    try:
        read = _reader(archive_of(voice))
        clips = [pygame.Sound(BytesIO(read(name_of(phrase)))) for phrase in phrases]
    except Exception:  # a damaged archive can raise nearly anything
        return None
    if not clips:
        return None
    samples = bytearray(clips[0].get_raw())
    for joint, clip in zip(pairwise(phrases), clips[1:], strict=True):
        samples += bytes(round(pause_between(*joint) * RATE) * _FRAME_BYTES) + clip.get_raw()
    return Recording(pygame.Sound(buffer=samples), _levels(memoryview(samples).cast("h")))


@cache
def _reader(archive: Path) -> Callable[[str], bytes]:
    """Kept open, since going through its list of clips again would make the frame of each claim late."""
    from zipfile import ZipFile  # here, since the menu comes sooner without it

    return ZipFile(archive).read


def _levels(samples: memoryview) -> list[float]:
    step = 2 * RATE // _STEPS
    levels = [sum(map(abs, samples[start : start + step : 38])) for start in range(0, len(samples), step)]
    loudest = max(1, *levels)
    return [level / loudest for level in levels]
