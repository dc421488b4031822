"""Which writing system a piece of text is in, so that it can be shaped and set in its own direction."""

import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from game.resources import read_toml

RIGHT_TO_LEFT = frozenset(read_toml("writing_systems.toml")["right_to_left"].split())
_UNSHAPED = ("latn", "grek", "cyrl")  # the game's own fonts have these
_SHARED = "zyyy"  # letters that several systems use
_WITHIN_A_NAME = " '’-.\u200c\u200d"


@lru_cache(maxsize=512)
def pieces(text: str) -> tuple[tuple[str, str], ...]:
    """The text split by writing system, left to right. Each piece has its ISO 15924 code, or "" if it needs none."""
    systems = [""]
    for letter in text:
        systems.append(_system_of(letter, systems[-1]))
    found: list[tuple[str, str]] = []
    for system, pairs in groupby(zip(text, systems[1:], strict=True), key=itemgetter(1)):
        piece = "".join(letter for letter, _ in pairs)
        if system and len(found) > 1 and found[-2][1] == system and not found[-1][0].strip(_WITHIN_A_NAME):
            piece = found.pop(-2)[0] + found.pop()[0] + piece
        found.append((piece, system))
    return tuple(found)


def _system_of(letter: str, previous: str) -> str:
    """Marks, joiners and right-to-left punctuation continue the previous letter's system. Digits have none."""
    if letter.isascii():
        return ""
    if letter.isalpha():
        starts = _starts()
        code = starts[bisect_right(starts, ord(letter), key=itemgetter(0)) - 1][1]
        return previous if code == _SHARED else "" if code in _UNSHAPED else code
    joins = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf") or unicodedata.bidirectional(letter) in ("R", "AL")
    return previous if joins else ""


@cache
def _starts() -> list[tuple[int, str]]:
    table = read_toml("writing_systems.toml")["starts"]
    return sorted((int(point, 16), code) for code, points in table.items() for point in points.split())
