"""Each instrument makes one note from its frequency and its length in seconds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from game.ui.audio.mixer import RATE

Wave = Any  # an array of samples
_HIGHEST = 9000  # Hz


def _time(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def _gated(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    return wave * np.minimum(1, time / attack) * np.minimum(1, (time[-1] - time) / release)


def _struck(modes: Sequence[tuple[float, float]], decay: float, ring: float, pitch: float, seconds: float) -> Wave:
    """Each mode is a frequency ratio and a level; higher modes fade sooner. `ring` extends the note."""
    time = _time(seconds + ring)
    waves = (
        level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time * decay * ratio**0.7)
        for ratio, level in modes
        if pitch * ratio < _HIGHEST
    )
    return _gated(sum(waves, 0 * time), 0.003, min(0.3, ring))


def _blown(levels: Sequence[float], attack: float, vibrato: float, pitch: float, seconds: float) -> Wave:
    """A sustained note. Its higher harmonics start later, and its vibrato starts after the attack."""
    time = _time(seconds * 0.92 + 0.04)
    wobble = vibrato * np.minimum(1, time / 0.5) * np.sin(2 * np.pi * 5.2 * time)
    phase = 2 * np.pi * pitch * np.cumsum(1 + wobble) / RATE
    waves = (
        level * np.sin(number * phase) * (1 - np.exp(-time / (attack * number**0.6)))
        for number, level in enumerate(levels, start=1)
        if pitch * number < _HIGHEST
    )
    return _gated(sum(waves, 0 * time) * (0.75 + 0.25 * np.exp(-4 * time)), 0.01, 0.07) * 0.6


def _strings(pitch: float, seconds: float) -> Wave:
    players = (_blown([1 / n**1.4 for n in range(1, 8)], 0.12, 0.002, pitch * off, seconds) for off in (0.997, 1.003))
    return sum(players) / 2


def _noise(centre: float, decay: float, pitch: float, seconds: float) -> Wave:
    time = _time(5 / decay)
    octaves_off = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / centre)
    spectrum = np.fft.rfft(np.random.default_rng(int(centre)).normal(size=len(time))) * np.exp(-(octaves_off**2))
    wave = np.fft.irfft(spectrum, len(time))
    return _gated(wave / np.abs(wave).max() * np.exp(-decay * time), 0.004, 0.01)


def _drum(pitch: float, seconds: float) -> Wave:
    """A bass note with overtones, because a laptop's speakers cannot play the fundamental."""
    time = _time(0.55)
    phase = 2 * np.pi * pitch * np.cumsum(1 + 0.35 * np.exp(-30 * time)) / RATE
    wave = np.sin(phase) * np.exp(-7 * time) + (0.5 * np.sin(2 * phase) + 0.3 * np.sin(3 * phase)) * np.exp(-14 * time)
    return _gated(wave, 0.002, 0.1)


INSTRUMENTS: dict[str, Callable[[float, float], Wave]] = {
    "bass": partial(_struck, [(1, 1), (2, 0.6), (3, 0.35), (4, 0.18), (5, 0.08)], 2.2, 0.08),
    "pizzicato": partial(_struck, [(1, 1), (2, 0.5), (3, 0.3), (4, 0.15)], 9, 0.1),
    "piano": partial(
        _struck, [(1, 0.6), (1.003, 0.4), (2.002, 0.5), (3.006, 0.25), (4.01, 0.15), (5.02, 0.07)], 1.8, 0.12
    ),
    "xylophone": partial(_struck, [(1, 1), (3.9, 0.35), (9.2, 0.08)], 6, 0.35),
    "music_box": partial(_struck, [(1, 1), (2, 0.12), (6.27, 0.1)], 2.2, 1.0),
    "finger_cymbals": partial(_struck, [(1, 0.6), (1.007, 0.4), (2.76, 0.3)], 5, 0.5),
    "clarinet": partial(_blown, [1, 0.04, 0.55, 0.06, 0.3, 0.04, 0.12], 0.02, 0.003),
    "flute": partial(_blown, [1, 0.25, 0.08, 0.03], 0.04, 0.006),
    "horn": partial(_blown, [1, 0.8, 0.55, 0.38, 0.22, 0.12, 0.06], 0.025, 0.002),
    "strings": _strings,
    "brush": partial(_noise, 4200, 22),
    "snare": partial(_noise, 1700, 28),
    "drum": _drum,
}
