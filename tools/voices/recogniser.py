"""Runs a speech recogniser on clips, and marks which of the intended words it heard."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
from faster_whisper import WhisperModel, decode_audio

from game import english
from game.engine.cards import Claim
from tools.voices.phonemes import tokenizer
from tools.voices.readings import respelt
from tools.voices.synthesiser import Samples

RATE = 16000

# These are seconds. The recogniser takes 30 at once, and is nearly as slow on a single second.
_BATCH = 26
_BETWEEN_CLIPS = 0.6
_MOST_TOKENS_A_SECOND = 9  # more than this means that the recogniser is stuck repeating itself


class Recogniser:
    def __init__(self, model: str) -> None:
        folder = Path("build", "recognisers", model)
        if not folder.exists():
            from ctranslate2.converters import TransformersConverter

            TransformersConverter(model, copy_files=["tokenizer.json"]).convert(str(folder), quantization="int8")
        self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=1)
        # Digits are suppressed: once the recogniser writes one it keeps on, and writes "one ace" as "1-8".
        vocabulary = self._model.hf_tokenizer.get_vocab()
        self._figures = [token for text, token in vocabulary.items() if re.search("[0-9]", text) and "<|" not in text]

    def hear(self, clips: Sequence[Samples]) -> str:
        """Transcribe the clips as one recording, with no prompt about what to expect."""
        silence: Samples = np.zeros(round(_BETWEEN_CLIPS * RATE), np.float32)
        samples = np.concatenate([part for clip in clips for part in (silence, clip)] + [silence])
        segments, _ = self._model.transcribe(
            samples,
            "en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            no_speech_threshold=None,
            suppress_tokens=[-1, *self._figures],
            max_new_tokens=round(_MOST_TOKENS_A_SECOND * len(samples) / RATE),
        )
        return " ".join(segment.text.strip() for segment in segments)


recogniser = cache(Recogniser)


def batches(clips: Mapping[str, bytes], seed: int) -> Iterator[dict[str, Samples]]:
    """Group the clips into batches, shuffled so that no clip can be guessed from its neighbours."""
    batch: dict[str, Samples] = {}
    for phrase in Random(seed).sample(list(clips), len(clips)):
        clip = decode_audio(BytesIO(clips[phrase]))
        if sum(len(each) / RATE + _BETWEEN_CLIPS for each in (*batch.values(), clip)) > _BATCH:
            yield batch
            batch = {}
        batch[phrase] = clip
    if batch:
        yield batch


def judge(model: str, batch: Mapping[str, Samples]) -> tuple[dict[str, list[bool]], str]:
    """Whether each word of each phrase was understood, and all that was heard."""
    heard = _hear_to_the_end(recogniser(model), list(batch.items()))
    return dict(zip(batch, _understood([respelt(phrase) for phrase in batch], heard), strict=True)), heard


def _hear_to_the_end(listener: Recogniser, clips: Sequence[tuple[str, Samples]]) -> str:
    """Transcribe clips. The recogniser sometimes stops after one or two, and then each half is tried separately."""
    heard = listener.hear([clip for _, clip in clips])
    half = len(clips) // 2
    if half and 2 * len(sounds(heard)) < sum(len(sounds(phrase)) for phrase, _ in clips):
        return f"{_hear_to_the_end(listener, clips[:half])} {_hear_to_the_end(listener, clips[half:])}"
    return heard


def has_claim(heard: str, claim: Claim) -> bool:
    """Whether a transcript has the claim's count followed by its rank, singular or plural."""
    ranks = (english.noun(claim.rank, 1), english.noun(claim.rank, 2))
    return any("".join(sounds(f"{claim.size} {rank}")) in "".join(sounds(heard)) for rank in ranks)


def _understood(meant: Sequence[str], heard: str) -> list[list[bool]]:
    """For each word of each text, whether it was heard in its place. Words that sound the same are the same."""
    texts = [sounds(text) for text in meant]
    said = [word for text in texts for word in text]
    taken = sounds(heard)
    marks: list[bool] = []
    for _, start, end, first, last in SequenceMatcher(None, said, taken, autojunk=False).get_opcodes():
        marks += ["".join(said[start:end]) == "".join(taken[first:last])] * (end - start)
    each = iter(marks)
    return [[next(each) for _ in text] for text in texts]


def sounds(text: str) -> list[str]:
    """The phonemes of each word in a text."""
    return [sound for word in re.findall(r"[^\W_]+(?:'\w+)?", text.lower()) for sound in _sounds_of(word)]


@cache
def _sounds_of(word: str) -> list[str]:
    return re.sub("[ˈˌː]", "", tokenizer.phonemize(word, "en-gb")).split()
