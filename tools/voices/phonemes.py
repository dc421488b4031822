"""Converts text to the speech model's phonemes."""

# ruff: noqa: RUF001

import re
from typing import NamedTuple

from kokoro_onnx.tokenizer import Tokenizer

from game.banter.spoken import GAP

PUNCTUATION = ".,!?…:"
VOICELESS = "fkpstʃʧθ"
_STAND_IN = "two jacks"  # fills a gap so that the intonation is natural, and is cut before synthesis
_STRESSED = "“”"  # marks that come through the phonemiser
_CAPITALS = r"\b[A-Z]{2,}(?:[ '][A-Z]+)*\b"
# The model was trained with one letter for each of these.
_LETTERS = {"eɪ": "A", "aɪ": "I", "aʊ": "W", "ɔɪ": "Y", "əʊ": "Q", "oʊ": "O", "dʒ": "ʤ", "tʃ": "ʧ"}
_BY_ACCENT = {"en-gb": {"eə": "ɛː", "iə": "ɪə"}, "en-us": {"ɜː": "ɜɹ", "ɚ": "əɹ", "ː": "", "ɾ": "T"}}

tokenizer = Tokenizer()


class Pronounced(NamedTuple):
    letters: str
    start: int  # where the audible part begins; only punctuation can come just before it, and it ends with some
    end: int
    stressed: list[tuple[int, int]]


def pronounce(text: str, accent: str) -> Pronounced:
    before = after = ""
    own = re.sub(f'[{_STRESSED}"]', "", text.replace(GAP, "")).strip()
    if text.startswith(GAP):
        before = _letters(_STAND_IN + (own[0] if own[0] in PUNCTUATION else ","), accent) + " "
    if text.endswith(GAP):
        after = " " + _letters(f"{_STAND_IN}.", accent)
    own = own.lstrip(f"{PUNCTUATION} ") + "," * (own[-1] not in PUNCTUATION)
    # A word in capitals would be spelt out.
    parts = re.split(f"[{_STRESSED}]", _letters(re.sub(_CAPITALS, _stress, own), accent))
    edges = [len(before + "".join(parts[:count])) for count in range(len(parts) + 1)]
    stressed = list(zip(edges[1::2], edges[2::2], strict=False))
    return Pronounced(before + "".join(parts) + after, edges[0], edges[-1], stressed)


def _stress(words: re.Match[str]) -> str:
    return words[0].lower().join(_STRESSED)


def _letters(text: str, accent: str) -> str:
    letters: str = tokenizer.phonemize(text, accent)
    for written, letter in (_LETTERS | _BY_ACCENT[accent]).items():
        letters = letters.replace(written, letter)
    # Without its r, "four" is heard as "far" or "five".
    letters = re.sub(r"(?<!\w)(f[ˈˌ]?ɔ)ː(?=z?(?!\w))", r"\1ɹ", letters)
    letters = re.sub(r"\.(?=\w)", " ", letters)  # between the letters of B.S.
    return re.sub(r"(?<!\S)I", "ˌI", letters)  # without stress, "I" is inaudible
