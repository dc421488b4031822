"""Render every score. It needs the sound extra. Run: python -m tools.music.render"""

from functools import cache

import numpy as np
import soundfile

from game.ui.audio.mixer import RATE
from game.ui.audio.music import BED, LAYERS, PIECES, file_of
from tools.music.instruments import INSTRUMENTS, Wave
from tools.music.score import Score, read_score

_LOUDNESS = 0.034  # the bed's RMS
_HIGHEST_PEAK = 0.24  # of all the layers together; the rest is left for effects and voices
_ECHO = 0.3
_ECHO_SECONDS = 1.3
_BLOCK = 2**16  # libsndfile's Vorbis encoder overflows the stack on much more


@cache
def _sound(instrument: str, pitch: int, seconds: float) -> Wave:
    return INSTRUMENTS[instrument](440 * 2 ** ((pitch - 69) / 12), seconds)


def layer_of(score: Score, layer: str) -> Wave:
    """Render one layer. Notes and echo that last past its end are mixed into its start, so it loops smoothly."""
    crotchet, left_over = divmod(RATE * 60, score.tempo)
    assert not left_over, "a beat must be a whole number of samples, or the layers would drift apart"
    dry = np.zeros(crotchet * score.quavers_in(layer) // 2)
    dice = np.random.default_rng(1)
    for part in (part for part in score.parts if part.layer == layer):
        for start, length, pitch, force in score.notes_of(part):
            wave = _sound(part.instrument, pitch, length * 30 / score.tempo)
            at = round((start + score.swing * (start % 2)) * crotchet / 2 + dice.uniform(0, 0.006) * RATE)
            accent = (1 if start % 2 == 0 else 0.85) * dice.uniform(0.88, 1)
            dry[(at + np.arange(len(wave))) % len(dry)] += part.level * force * accent * wave
    return dry + _ECHO * _echo_of(dry)


def _echo_of(dry: Wave) -> Wave:
    time = np.arange(int(_ECHO_SECONDS * RATE)) / RATE
    room = np.random.default_rng(2).normal(size=len(time)) * np.exp(-7 * time / _ECHO_SECONDS) * (time > 0.02)
    dulled = np.fft.rfft(room / np.linalg.norm(room), len(dry)) / (1 + np.fft.rfftfreq(len(dry), 1 / RATE) / 3000)
    return np.fft.irfft(np.fft.rfft(dry) * dulled, len(dry))


def _rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def main() -> None:
    for piece in PIECES:
        score = read_score(piece)
        layers = {layer: layer_of(score, layer) for layer in LAYERS if any(part.layer == layer for part in score.parts)}
        peak = np.abs(sum(np.resize(wave, len(layers[BED])) for wave in layers.values())).max()
        gain = min(_LOUDNESS / _rms(layers[BED]), _HIGHEST_PEAK / peak)
        for layer, wave in layers.items():
            file_of(piece, layer).parent.mkdir(exist_ok=True)
            with soundfile.SoundFile(file_of(piece, layer), "w", RATE, 1, compression_level=0.75) as file:
                for start in range(0, len(wave), _BLOCK):
                    file.write(gain * wave[start : start + _BLOCK])
            print(f"{piece}, {layer}: {len(wave) / RATE:.0f} s at {20 * np.log10(gain * _rms(wave)):.0f} dB")


if __name__ == "__main__":
    main()
