"""Which script a piece of text is in, so that it can be shaped and set in its own direction."""

import unicodedata
from functools import lru_cache
from itertools import groupby

# ISO 15924, by the first word of a letter's name. Any other is set as Latin is.
_CODES = {
    "ARABIC": "arab",
    "HEBREW": "hebr",
    "SYRIAC": "syrc",
    "THAANA": "thaa",
    "NKO": "nkoo",
    "DEVANAGARI": "deva",
    "BENGALI": "beng",
    "GURMUKHI": "guru",
    "GUJARATI": "gujr",
    "ORIYA": "orya",
    "TAMIL": "taml",
    "TELUGU": "telu",
    "KANNADA": "knda",
    "MALAYALAM": "mlym",
    "SINHALA": "sinh",
    "THAI": "thai",
    "LAO": "laoo",
    "KHMER": "khmr",
    "MYANMAR": "mymr",
    "TIBETAN": "tibt",
}
RIGHT_TO_LEFT = ("arab", "hebr", "syrc", "thaa", "nkoo")
_WITHIN_A_NAME = " '’-.\u200c\u200d"


@lru_cache(maxsize=512)
def pieces(text: str) -> tuple[tuple[str, str], ...]:
    """Each with its script's code, or none. The sentences are English, so the pieces go from left to right."""
    found: list[tuple[str, str]] = []
    for system, letters in groupby(text, key=_system_of):
        piece = "".join(letters)
        if system and len(found) > 1 and found[-2][1] == system and not found[-1][0].strip(_WITHIN_A_NAME):
            piece = found.pop(-2)[0] + found.pop()[0] + piece
        found.append((piece, system))
    return tuple(found)


def _system_of(letter: str) -> str:
    if letter.isascii() or letter.isdigit():  # figures go from left to right in every script
        return ""
    return _CODES.get(unicodedata.name(letter, "").partition(" ")[0], "")
