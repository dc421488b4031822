"""Turns the model's output into a clip: trimmed, resampled, normalised in loudness and encoded as Opus."""

import io

import av
import numpy as np

from tools.voices.readings import Reading
from tools.voices.synthesiser import RATE, Samples

# The size of the downloads limits these.
_BITS_A_SECOND = 18000
_COMPACT_BITS_A_SECOND = 10000
# These are fractions of full scale. The rest is left for the music and the effects.
_LOUDNESS = 0.125
_SHOUTING = 0.2
_PEAK = 0.5
_SILENCE = 0.02  # a fraction of the loudest part
_MOST_GAIN = 3.0
_RUMBLE = 70  # Hz
_HALL_SECONDS = 0.4
_STEP = RATE // 100


def master(samples: Samples, reading: Reading) -> Samples:
    spectrum = np.fft.rfft(samples) * np.minimum(1, np.fft.rfftfreq(len(samples), 1 / RATE) / _RUMBLE) ** 2
    samples = _trimmed(_levelled(np.fft.irfft(spectrum, round(len(samples) * reading.voice.build))))
    if reading.voice.hall:
        samples = _add_reverb(samples, reading.voice.hall)
    levels = _levels(samples)
    loudness = np.sqrt(np.mean(levels[levels > levels.max() / 5] ** 2))
    samples = _PEAK * np.tanh(samples * (_SHOUTING if reading.shouted else _LOUDNESS) / loudness / _PEAK)
    edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    return (samples * np.minimum(1, edge / _STEP)).astype(np.float32)


def as_opus(samples: Samples, compact: bool) -> bytes:
    bit_rate = _COMPACT_BITS_A_SECOND if compact else _BITS_A_SECOND
    packed = io.BytesIO()
    with av.open(packed, "w", "ogg", options={"fflags": "+bitexact", "page_duration": "10000000"}) as file:
        stream = file.add_stream("libopus", RATE, {"frame_duration": "60"}, layout="mono", bit_rate=bit_rate)
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate = RATE
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return packed.getvalue()


def _levels(samples: Samples) -> Samples:
    return np.sqrt(np.mean(samples[: len(samples) // _STEP * _STEP].reshape(-1, _STEP) ** 2, axis=1))


def _levelled(samples: Samples) -> Samples:
    """Amplify quiet syllables, since a rank is often recognised by its last syllable."""
    levels = np.convolve(_levels(samples), np.hanning(9), "same")
    gains = np.maximum(levels / levels.max(), _MOST_GAIN**-2) ** -0.5
    return samples * np.interp(np.arange(len(samples)) / _STEP - 0.5, np.arange(len(gains)), gains)


def _trimmed(samples: Samples) -> Samples:
    levels = _levels(samples)
    first, last = np.flatnonzero(levels > _SILENCE * levels.max())[[0, -1]]
    return samples[max(0, first - 2) * _STEP : (last + 4) * _STEP]


def _add_reverb(samples: Samples, share: float) -> Samples:
    """Add reverberation. It is low-passed and delayed, so that the consonants stay clear."""
    time = np.arange(round(_HALL_SECONDS * RATE)) / RATE
    echo = np.convolve(np.random.default_rng(0).normal(size=len(time)), np.hanning(12), "same")
    echo *= (time > 0.045) * np.exp(-3.5 * time / _HALL_SECONDS)
    length = len(samples) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(samples, length) * np.fft.rfft(echo, length), length)
    return np.pad(samples, (0, len(echo))) + wet * share * np.linalg.norm(samples) / np.linalg.norm(wet)
