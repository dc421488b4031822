"""The recorded speech: a zip archive for each voice, with an Opus clip for each phrase."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from game.banter.spoken import pause_between
from game.resources import ASSETS
from game.storage import background
from game.ui.audio.decoding import decode_opus
from game.ui.audio.mixer import RATE

_FRAME_BYTES = 4  # two channels of 16 bits
_ZIP_HEADER_BYTES = 30  # before an entry's name
_STEPS_PER_SECOND = 14
# Levels, as shares of the loudest step:
_SILENT = 0.12
_MOUTH_OPEN = 0.3
_MOUTH_WIDE = 0.62


class Recording(NamedTuple):
    samples: bytes  # in the mixer's format
    levels: Sequence[float]  # the loudness of each step, as a share of the loudest

    @property
    def seconds(self) -> float:
        return len(self.samples) / _FRAME_BYTES / RATE

    def mouth_at(self, seconds: float) -> int:
        """How far the speaker's mouth is open, from 0 (shut) to 2."""
        level = self.levels[self._step_at(seconds)]
        return (level > _MOUTH_OPEN) + (level > _MOUTH_WIDE)

    def pauses_at(self, seconds: float) -> bool:
        """Whether a silence starts here that is longer than those within a word."""
        step = self._step_at(seconds)
        return max(self.levels[step : step + 2]) < _SILENT

    def _step_at(self, seconds: float) -> int:
        return min(len(self.levels) - 1, int(seconds * _STEPS_PER_SECOND))


def archive_of(voice: str) -> Path:
    return ASSETS / "voices" / f"{voice}.zip"


def name_of(phrase: str) -> str:
    return blake2b(phrase.encode(), digest_size=5).hexdigest()


def join(voice: str, phrases: Sequence[str]) -> Recording | None:
    """The phrases as one recording, or None if any of their clips is missing or damaged."""
    parts = []
    for index, phrase in enumerate(phrases):
        background.let_the_frame_end()
        clip = decode_opus(_read_clip(archive_of(voice), name_of(phrase)))
        if clip is None:
            return None
        pause = pause_between(phrases[index - 1], phrase) if index else 0
        parts += [bytes(round(pause * RATE) * _FRAME_BYTES), clip.get_raw()]
    samples = b"".join(parts)
    return Recording(samples, _levels(memoryview(samples).cast("h"))) if samples else None


def _read_clip(archive: Path, name: str) -> bytes:
    """The clip's bytes, or none if it cannot be read."""
    try:
        offset, size = _index_of(archive)[name]
        with archive.open("rb") as file:
            file.seek(offset)
            return file.read(size)
    except Exception:  # a damaged archive can raise nearly anything
        return b""


@cache
def _index_of(archive: Path) -> dict[str, tuple[int, int]]:
    """The offset and size of each clip, which is stored uncompressed. A `ZipFile` takes far more memory."""
    from zipfile import ZipFile  # imported late, so that the menu comes sooner

    with ZipFile(archive) as opened:
        return {
            entry.filename: (entry.header_offset + _ZIP_HEADER_BYTES + len(entry.filename), entry.file_size)
            for entry in opened.infolist()
        }


def _levels(samples: memoryview) -> list[float]:
    step = 2 * RATE // _STEPS_PER_SECOND
    levels = [sum(map(abs, samples[start : start + step : 38])) for start in range(0, len(samples), step)]
    loudest = max(1, *levels)
    return [level / loudest for level in levels]
