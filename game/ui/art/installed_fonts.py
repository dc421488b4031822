"""Finds a font on this computer for letters that the game's own fonts lack."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import BinaryIO

import pygame
from pygame import freetype

# These are tried first, in this order, because they suit the game's fonts. On macOS a font is named after its file.
_PREFERRED = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "leelawadeeui", "nirmalaui"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "thonburi", "geezapro", "arialhb", "kohinoor"),
    *("notosanscjksc", "notosanscjkjp"),
)
_ONLY_PLACEHOLDERS = ("lastresort", "adobeblank")  # these claim to have every letter

_found: dict[str, str | None] = {}  # the font file for each letter that has been looked for


def files_for(letters: str) -> list[str | None]:
    """For each letter, the file of an installed font that has it, or None. Each font is opened at most once."""
    missing = set(letters) - _found.keys()
    for file in _likeliest_first(missing) if missing else ():
        _found.update(dict.fromkeys(present := letters_in(file, missing), file))
        missing -= present
        if not missing:
            break
    _found.update(dict.fromkeys(missing))
    return [_found[letter] for letter in letters]


def letters_in(file: str | Path | BinaryIO, letters: Iterable[str]) -> set[str]:
    """Those of the letters that the font has. A font that is damaged, or has only fixed sizes, has none."""
    freetype.init()
    try:
        font = freetype.Font(file, 12)
        return {letter for letter in letters if font.scalable and None not in font.get_metrics(letter)}
    except (pygame.error, OSError, RuntimeError, ValueError):
        return set()


def _likeliest_first(letters: Iterable[str]) -> list[str]:
    """Many fonts are named after their script, as "Noto Sans Tamil" is, and so is each letter in Unicode."""
    scripts = {unicodedata.name(letter, "?").split()[0].lower() for letter in letters}

    def rank(family: str) -> tuple[int, bool, bool, int]:
        preference = _PREFERRED.index(family) if family in _PREFERRED else len(_PREFERRED)
        return preference, not any(script in family for script in scripts), "sans" not in family, len(family)

    families = _families()
    return list(dict.fromkeys(families[family] for family in sorted(families, key=rank)))


@cache
def _families() -> dict[str, str]:
    names = [name for name in sorted(pygame.font.get_fonts()) if not name.startswith(_ONLY_PLACEHOLDERS)]
    return {name: file for name in names if (file := pygame.font.match_font(name))}
