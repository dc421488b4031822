"""python -m tools.voices.retake STOCK_VOICES [VOICE ...]: finds a take that is understood for each short phrase."""

import argparse
import json
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio

from game.banter import spoken
from tools.voices.actor import Samples
from tools.voices.bake import baked, record
from tools.voices.recogniser import Recogniser, batches, judge
from tools.voices.script import RETAKES, TAKES, casting, chosen_takes, first_takes

_MODEL = "openai/whisper-base.en"  # not the one that checks, which would then be marking its own work
_SHORT = 3  # words. In a longer phrase, what is lost is mostly slang or a name
_CLAIMS = {phrase for phrase in spoken.fillings() if " " in phrase}
_NOISE = 0.015  # of full scale: a little more than is left of the music and the room under speech


def better_takes(pool: Executor, stock_voices: Path, voice: str) -> dict[str, int]:
    misheard = {phrase: each for phrase, each in first_takes(voice).items() if len(phrase.split()) <= _SHORT}
    clips = baked(voice)
    chosen: dict[str, int] = {}
    for take in range(TAKES):
        readings = {phrase: reading.take(take) for phrase, reading in misheard.items()}
        missing = {each.stamp: each for each in readings.values() if each.stamp not in clips}
        clips |= zip(missing, pool.map(partial(record, stock_voices), missing.values()), strict=True)
        trials = _trials({phrase: clips[reading.stamp] for phrase, reading in readings.items()}, take)
        for marks, _ in pool.map(partial(judge, _MODEL), trials):
            chosen |= {phrase: take for phrase, each in marks.items() if all(each)}
        misheard = {phrase: reading for phrase, reading in misheard.items() if phrase not in chosen}
    print(f"{voice}: {sum(map(bool, chosen.values()))} retaken; never understood: {' | '.join(misheard)}", flush=True)
    return {phrase: take for phrase, take in chosen.items() if take}


def _trials(clips: Mapping[str, bytes], seed: int) -> Iterator[dict[str, Samples]]:
    """A claim is heard as at a table: alone, and over noise."""
    yield from batches({phrase: clip for phrase, clip in clips.items() if phrase not in _CLAIMS}, seed)
    for phrase in sorted(_CLAIMS & clips.keys()):
        claim = np.pad(decode_audio(BytesIO(clips[phrase])), 2000)
        noise = np.convolve(np.random.default_rng(seed).normal(size=len(claim)), np.hanning(12), "same")
        yield {phrase: (claim + _NOISE * noise / noise.std()).astype(np.float32)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock_voices", type=Path)
    parser.add_argument("voices", nargs="*", default=list(casting().voices))
    asked = parser.parse_args()
    Recogniser(_MODEL)  # converted once, before the workers want it
    with ProcessPoolExecutor() as pool:
        for voice in asked.voices:
            takes = chosen_takes() | {voice: better_takes(pool, asked.stock_voices, voice)}
            RETAKES.write_text(json.dumps(takes, indent=1, sort_keys=True, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
