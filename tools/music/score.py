"""Reads a score, as docs/sound.md describes it. Time is counted in quavers."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.ui.audio.music import BED

FOLDER = Path(__file__).parent / "scores"
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "dim": (0, 3, 6)}
_NAMED = re.compile(r"([A-G])([#b]?)(.*)")
_SOFT = 0.5
_LAYER_BARS = 2


class Note(NamedTuple):
    start: int
    length: int
    pitch: int  # as in MIDI
    force: float = 1.0


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    level: float
    layer: str = BED
    bars: tuple[int, int] | None = None
    tune: str = ""
    octaves: int = 0
    pattern: str = ""
    octave: int = 3


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    tempo: int
    bars: int
    chords: str
    tunes: dict[str, str]
    parts: tuple[Part, ...]
    bar: int = 8
    swing: float = 0.0

    def quavers_in(self, layer: str) -> int:
        return self.bar * (self.bars if layer == BED else _LAYER_BARS)

    def notes_of(self, part: Part) -> Iterator[Note]:
        start = 0
        end = self.quavers_in(part.layer)
        if part.bars:
            start = self.bar * (part.bars[0] - 1)
            end = self.bar * part.bars[1]
        return self._tune(part, start, end) if part.tune else self._pattern(part, start, end)

    def _tune(self, part: Part, start: int, end: int) -> Iterator[Note]:
        for bar in self.tunes[part.tune].split("|"):
            notes = [(name, int(length)) for name, length in (each.split(":") for each in bar.split())]
            assert sum(length for _, length in notes) == self.bar, f"this bar is of the wrong length: {bar}"
            for name, length in notes:
                if name != "r" and start < end:
                    step, octave = _split(name)
                    yield Note(start, length, step + 12 * (int(octave) + 1 + part.octaves))
                start += length

    def _pattern(self, part: Part, start: int, end: int) -> Iterator[Note]:
        signs = part.pattern.replace(" ", "")
        chords = self.chords.split("|")
        floor = 12 * (part.octave + 1)
        for now in range(start, end):
            sign = signs[now % len(signs)]
            after = signs[now % len(signs) + 1 :]
            length = 1 + len(after) - len(after.lstrip("-"))
            root, quality = _split(chords[now // self.bar % len(chords)].strip())
            chord = [floor + root + step for step in _QUALITIES[quality]]
            if sign in "xo+":
                yield Note(now, length, floor + _split(self.key)[0] + (sign == "+"), _SOFT if sign == "o" else 1)
            elif sign == "c":  # folded into one octave, so that the chords do not leap about
                yield from (Note(now, length, floor + (pitch - 5) % 12 + 5, _SOFT) for pitch in chord)
            elif sign in "1358":
                yield Note(now, length, [*chord[:3], chord[0] + 12]["1358".index(sign)])


def _split(name: str) -> tuple[int, str]:
    found = _NAMED.fullmatch(name)
    assert found, f"no such note or chord: {name}"
    return _STEPS[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]], found[3]


def read_score(piece: str) -> Score:
    return msgspec.convert(tomllib.loads((FOLDER / f"{piece}.toml").read_text(encoding="utf-8")), Score)
