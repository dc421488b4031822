"""Fits text to a width in pixels: smaller type first, then narrower, then shorter names, then fewer words."""

import re
from functools import lru_cache

from game.ui.art.fonts import Font, width_of
from game.ui.art.name_fit import ELLIPSIS, letters_of, shorten_name

_LEAST_NAME_WIDTH = 4  # as a multiple of the type's size
_LONG_WORD = re.compile(r"\S{14,}")
_FEWEST_LETTERS = 4  # that are kept of the words beside a name


@lru_cache(maxsize=512)
def fit_line(
    text: str, font: Font, size: int, smallest: int, widest: int, squeezable: int, names: tuple[str, ...]
) -> tuple[str, int]:
    """The text and its size. At the smallest it may be as wide as `squeezable`, and the caller then squeezes it.

    Each of `names` in it stays distinct from the others.
    """
    likely = size * widest // max(1, width_of(text, font, size)) + 1  # each size that is tried opens the font again
    for smaller in range(min(size, likely), smallest - 1, -1):
        if width_of(text, font, smaller) <= widest:
            return text, smaller
    if width_of(text, font, smallest) <= squeezable:
        return text, smallest
    return _shortened(text, font, smallest, widest, names), smallest


@lru_cache(maxsize=64)
def wrap(text: str, font: Font, size: int, widest: int) -> tuple[str, ...]:
    """Lines no wider than `widest`. A word that is wider than a whole line is split."""
    lines = [""]
    for word in text.split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", font, size) <= widest:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for letter in letters_of(word):
            if lines[-1] and width_of(lines[-1] + letter, font, size) > widest:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


@lru_cache(maxsize=256)
def split_long_words(text: str, font: Font, size: int, widest: int) -> str:
    """The text with spaces put into each very long word, such as a name, that is wider than a whole line."""
    return _LONG_WORD.sub(lambda word: " ".join(wrap(word[0], font, size, widest)), text)


def _shortened(text: str, font: Font, size: int, widest: int, names: tuple[str, ...]) -> str:
    def width(part: str) -> int:
        return width_of(part, font, size)

    parts = _split_at_names(text, names)
    spare = widest - sum(map(width, parts[::2]))
    named = sorted(range(1, len(parts), 2), key=lambda index: width(parts[index]))
    for done, index in enumerate(named):  # the shortest first, so that a long name gets the room that they leave
        room = max(spare / (len(named) - done), min(widest, _LEAST_NAME_WIDTH * size))
        parts[index] = shorten_name(parts[index], names, lambda form: width(form) <= room)  # noqa: B023 - used at once
        spare -= width(parts[index])
    while width("".join(parts)) > widest:
        longest = max(range(0, len(parts), 2), key=lambda index: len(parts[index]))
        if len(parts[longest]) > _FEWEST_LETTERS + 1 or (len(parts) == 1 and parts[0]):
            gap = " " if longest < len(parts) - 1 else ""
            parts[longest] = _without_last_letter(parts[longest].rstrip()) + gap
        elif len(parts) > 3:
            parts[-3:] = [ELLIPSIS]
        elif any(parts[::2]):
            parts[longest] = ""
        else:
            break
    return "".join(parts)


def _split_at_names(text: str, names: tuple[str, ...]) -> list[str]:
    """Other words at the even indices, and names at the odd ones."""
    longest_first = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    return re.split(rf"(?<!\w)({longest_first})(?!\w)", text) if longest_first else [text]


def _without_last_letter(text: str) -> str:
    kept = "".join(letters_of(text.removesuffix(ELLIPSIS))[:-1]).rstrip()
    return kept + ELLIPSIS if kept else ""
