"""python -m tools.voices.retake STOCK_VOICES [VOICE ...]: finds the take of each phrase that is best understood."""

import argparse
import json
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio

from game import english
from game.engine.cards import RANKS, Claim
from tools.voices.bake import baked, record
from tools.voices.readings import RETAKES, TAKES, casting, chosen_takes, first_takes
from tools.voices.recogniser import Recogniser, batches, has_claim, judge, recogniser

# Not the model that check.py uses, which would bias its figures.
_MODELS = ("openai/whisper-base.en", "openai/whisper-tiny")
_SHORT = 3  # the most words in a phrase that gets every take
_TAKES_IN_CHARACTER = 2  # a longer phrase gets only these takes, since another accent would be noticed in it
_CLAIMS = {
    f"{english.spoken(claim)}.": claim for claim in (Claim(size, rank) for size in (1, 2, 3, 4) for rank in RANKS)
}
_NOISE = 0.015  # a fraction of full scale, a little above the music and ambience while somebody speaks


def better_takes(pool: Executor, stock_voices: Path, voice: str) -> dict[str, int]:
    misheard = first_takes(voice)
    clips = baked(voice)
    scores = {phrase: list[float]() for phrase in misheard}
    for take in range(TAKES):
        readings = {phrase: reading.take(take) for phrase, reading in misheard.items()}
        missing = {each.stamp: each for each in readings.values() if each.stamp not in clips}
        clips |= zip(missing, pool.map(partial(record, stock_voices), missing.values()), strict=True)
        for phrase, score in _scores(pool, {phrase: clips[each.stamp] for phrase, each in readings.items()}, take):
            scores[phrase].append(score)
        misheard = {
            phrase: reading
            for phrase, reading in misheard.items()
            if scores[phrase][-1] < 1 and (len(phrase.split()) <= _SHORT or take + 1 < _TAKES_IN_CHARACTER)
        }
    print(f"{voice}, never understood: {' | '.join(each for each in misheard if not any(scores[each]))}", flush=True)
    return {phrase: best for phrase, each in scores.items() if (best := each.index(max(each)))}


def _scores(pool: Executor, clips: Mapping[str, bytes], seed: int) -> Iterator[tuple[str, float]]:
    """Yield each phrase with how well it was understood, from 0 to 1."""
    claims = {phrase: clip for phrase, clip in clips.items() if phrase in _CLAIMS}
    others = {phrase: clip for phrase, clip in clips.items() if phrase not in _CLAIMS}
    yield from zip(claims, pool.map(partial(_score_claim, seed), claims, claims.values()), strict=True)
    for marks, _ in pool.map(partial(judge, _MODELS[0]), batches(others, seed)):
        yield from ((phrase, sum(each) / len(each)) for phrase, each in marks.items())


def _score_claim(seed: int, phrase: str, clip: bytes) -> float:
    """Score a claim as it is heard at a table: alone, and over noise."""
    samples = np.pad(decode_audio(BytesIO(clip)), 2000)
    noise = np.convolve(np.random.default_rng(seed).normal(size=len(samples)), np.hanning(12), "same")
    noisy = (samples + _NOISE * noise / noise.std()).astype(np.float32)
    return sum(has_claim(recogniser(model).hear([noisy]), _CLAIMS[phrase]) for model in _MODELS) / len(_MODELS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock_voices", type=Path)
    parser.add_argument("voices", nargs="*", default=list(casting().voices))
    args = parser.parse_args()
    for model in _MODELS:
        Recogniser(model)  # converts the model once, before the workers need it
    with ProcessPoolExecutor() as pool:
        for voice in args.voices:
            takes = chosen_takes() | {voice: better_takes(pool, args.stock_voices, voice)}
            RETAKES.write_text(json.dumps(takes, indent=1, sort_keys=True, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
