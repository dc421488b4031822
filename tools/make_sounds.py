"""Synthesise every sound in assets/sounds. It needs the sound extra. Run: python -m tools.make_sounds"""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from game.ui.audio import mixer

RATE = 22050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"

Samples = list[float]

_dice = Random(2008)


def hiss(seconds: float, low: float, high: float) -> Samples:
    """Noise between two frequencies."""
    keep_low, keep_high = (1 - math.exp(-2 * math.pi * corner / RATE) for corner in (low, high))
    below = once = twice = 0.0
    samples = []
    for _ in range(int(seconds * RATE)):
        once += keep_high * (_dice.uniform(-1, 1) - once)
        twice += keep_high * (once - twice)
        below += keep_low * (twice - below)
        samples.append(twice - below)
    return scaled(samples, 1.0)


def tone(seconds: float, pitch: float, partials: Sequence[float] = (1.0,), glide: float = 1.0) -> Samples:
    count = int(seconds * RATE)
    phase = 0.0
    samples = []
    for index in range(count):
        phase += 2 * math.pi * pitch * glide ** (index / count) / RATE
        samples.append(sum(level * math.sin(phase * number) for number, level in enumerate(partials, start=1)))
    return scaled(samples, 1.0)


def shaped(samples: Samples, attack: float = 0.004, fall: float = 3.0) -> Samples:
    """Rise from silence and fall back to it, so that nothing clicks."""
    last = len(samples) - 1
    return [
        sample * min(1, index / (attack * RATE)) * (1 - index / last) ** fall for index, sample in enumerate(samples)
    ]


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its level and its samples."""
    whole = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, sample in enumerate(samples, start=int(start * RATE)):
            whole[index] += level * sample
    return whole


def scaled(samples: Samples, peak: float) -> Samples:
    factor = peak / max(map(abs, samples))
    return [sample * factor for sample in samples]


def note(semitones_from_a: float) -> float:
    return float(440 * 2 ** (semitones_from_a / 12))


def bell(pitch: float, seconds: float = 0.6) -> Samples:
    return shaped(tone(seconds, pitch, (1, 0.25, 0.12, 0.05)), fall=4)


def horn(pitch: float, seconds: float, glide: float = 1.0) -> Samples:
    return shaped(tone(seconds, pitch, (1, 0.7, 0.5, 0.3, 0.18, 0.1), glide), attack=0.02, fall=0.9)


def thump(pitch: float, seconds: float) -> Samples:
    return shaped(tone(seconds, pitch, (1, 0.3), glide=0.55))


def card(pitch: float) -> Samples:
    slide = shaped(hiss(0.11, 900 * pitch, 4200 * pitch), attack=0.03, fall=1.5)
    return mixed(
        (0, 0.5, slide), (0.07, 1, shaped(hiss(0.05, 300 * pitch, 2400 * pitch))), (0.07, 0.5, thump(190 * pitch, 0.06))
    )


def flip(pitch: float) -> Samples:
    return mixed(
        (0, 0.5, shaped(hiss(0.05, 1500 * pitch, 6000), 0.02)), (0.04, 1, shaped(hiss(0.04, 700 * pitch, 5000)))
    )


def riffle(seconds: float, flicks: int) -> Samples:
    return mixed(
        *((seconds * i / flicks, _dice.uniform(0.5, 1), shaped(hiss(0.035, 800, 5000))) for i in range(flicks))
    )


def arpeggio(notes: Sequence[float], gap: float, seconds: float = 0.6) -> Samples:
    return mixed(*((gap * index, 1.0, bell(note(step), seconds)) for index, step in enumerate(notes)))


def room(low: float, high: float, details: Sequence[tuple[float, float, Samples]]) -> Samples:
    """A room tone: eight seconds of noise that loop smoothly, with `details` mixed in."""
    length = 8 * RATE
    overlap = RATE
    air = [sample * (0.75 + 0.25 * math.sin(4 * math.pi * i / length)) for i, sample in enumerate(hiss(9, low, high))]
    for index in range(overlap):
        turn = math.pi / 2 * index / overlap
        air[index] = air[index] * math.sin(turn) + air[length + index] * math.cos(turn)
    return mixed((0, 1, air[:length]), *details)


def scattered(count: int, level: float, sound: Samples) -> list[tuple[float, float, Samples]]:
    return [(_dice.uniform(0.1, 7.2), level * _dice.uniform(0.4, 1), sound) for _ in range(count)]


def every_sound() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak level and samples."""
    takes = dict(enumerate((0.95, 1.0, 1.05), start=1))
    chord = [(0.0, 0.5, horn(note(step), 0.34)) for step in (-17, -11, -5)]
    fanfare = [(0.13 * i, 0.6, horn(note(step), 0.15)) for i, step in enumerate((-14, -9, -5))]
    cricket = mixed(*((0.045 * i, 1.0, shaped(tone(0.035, 4300), 0.01, 1)) for i in range(4)))
    return {
        **{f"card-{take}": (0.3, card(pitch)) for take, pitch in takes.items()},
        **{f"flip-{take}": (0.3, flip(pitch)) for take, pitch in takes.items()},
        **{f"pick-{take}": (0.12, shaped(hiss(0.035, 900 * pitch, 3200 * pitch))) for take, pitch in takes.items()},
        "shuffle": (0.25, riffle(0.45, 18)),
        "shove": (0.36, mixed((0, 1, shaped(hiss(0.36, 300, 2200), 0.08, 1.2)), (0.2, 0.6, riffle(0.16, 6)))),
        "sweep": (0.32, shaped(hiss(0.6, 500, 3200), 0.25, 1.4)),
        "knock": (0.3, mixed((0, 1, thump(210, 0.07)), (0.11, 0.8, thump(200, 0.07)))),
        "tick": (0.13, shaped(tone(0.03, 1500, (1, 0.4)), 0.002)),
        "talk": (0.12, mixed((0, 1, bell(note(-2), 0.09)), (0.07, 1, bell(note(3), 0.11)))),
        "no": (0.15, shaped(tone(0.13, 170, (1, 0.4, 0.2), 0.85))),
        "go": (0.38, arpeggio((7, 14), 0.09)),
        "call": (0.55, mixed((0, 1.2, thump(130, 0.3)), (0, 0.5, shaped(hiss(0.12, 300, 3000))), *chord)),
        "suspense": (0.24, mixed(*((0.042 * i, 0.3 + 0.05 * i, shaped(hiss(0.06, 150, 1400))) for i in range(14)))),
        "lie": (
            0.48,
            mixed((0, 1, thump(110, 0.25)), (0, 0.6, horn(note(-14), 0.2)), (0.2, 0.6, horn(note(-20), 0.5, 0.92))),
        ),
        "truth": (0.45, mixed((0, 1, thump(110, 0.25)), (0, 0.6, arpeggio((3, 7, 10, 15), 0.055)))),
        "gasp": (0.36, mixed(*((0.0, 1.0, horn(note(step), 0.7, 1.33)) for step in (-12, -6)))),
        "joker": (0.3, arpeggio((15, 19, 17, 22, 24), 0.05, 0.35)),
        "chime": (0.4, arpeggio((15, 10, 19), 0.16, 0.8)),
        "buzz": (0.35, horn(note(-7), 0.16)),
        "recount": (0.3, arpeggio((10, 7, 3), 0.13, 0.25)),
        "oops": (0.26, mixed((0, 1, horn(note(-10), 0.18, 0.96)), (0.2, 1, horn(note(-12), 0.36, 0.88)))),
        "tod": (
            0.55,
            mixed(*fanfare, (0.39, 1, thump(90, 0.5)), *((0.39, 0.45, horn(note(s), 0.7)) for s in (-14, -9, -2))),
        ),
        "win": (
            0.5,
            mixed(
                (0, 1, arpeggio((-2, 3, 7, 10, 15), 0.1, 0.9)), *((0.5, 0.4, horn(note(s), 1.1)) for s in (-9, -5, -2))
            ),
        ),
        "room-psycho": (0.1, room(120, 700, scattered(7, 0.1, cricket) + scattered(2, 0.12, bell(1900, 0.3)))),
        "room-stockholm": (0.1, room(70, 330, scattered(16, 0.3, shaped(hiss(0.02, 900, 4000))))),
        "room-classic": (0.1, room(110, 480, scattered(3, 0.14, bell(2500, 0.4)))),
        "twist": (0.32, mixed((0, 0.5, thump(160, 0.15)), (0.02, 1, arpeggio((5, 12, 11, 17), 0.06, 0.45)))),
        "heartbeat": (0.55, mixed((0, 1, thump(84, 0.2)), (0.2, 0.7, thump(74, 0.24)))),
        "clink": (0.3, mixed((0, 1, bell(2350, 0.7)), (0, 0.5, bell(3520, 0.4)))),
        "gulp": (
            0.4,
            mixed(*((0.3 * i, 1.0, shaped(tone(0.13, 170 + 14 * i, (1, 0.5), 2.2), 0.02, 1.2)) for i in range(3))),
        ),
        "knell": (
            0.6,
            mixed((0, 1, thump(70, 0.6)), *((0, 0.5, bell(note(step), 2.4)) for step in (-24, -12, -9, -5))),
        ),
    }


def at_the_mixers_rate(loop: Samples) -> Samples:
    """Resample a loop, so that its end still runs into its start."""
    ratio = mixer.RATE // RATE
    return list(ratio * np.fft.irfft(np.fft.rfft(loop), ratio * len(loop)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, samples) in every_sound().items():
        path = FOLDER / f"{name}.ogg"
        if name.startswith("room-"):  # decoded during play, when resampling it would hold up the mixer
            soundfile.write(path, at_the_mixers_rate(scaled(samples, peak)), mixer.RATE)
        else:
            soundfile.write(path, scaled(samples, peak), RATE)


if __name__ == "__main__":
    main()
