"""The typefaces, and text set in them."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
import pygame

from game.ui.art.cache import cached


class Font(Enum):
    DISPLAY = Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf")  # no Greek or Cyrillic: not for names
    BOLD = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    BODY = Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf")


@lru_cache(maxsize=48)
def face(font: Font, size: int) -> pygame.Font:
    return pygame.Font(font.value, max(4, size))


@cached
def lettering(text: str, font: Font, size: int, colour: str, widest: int = 0) -> pygame.Surface:
    """One line. Where it is too wide it is set smaller, and past a point cut short."""
    smallest = round(size * 0.75)
    while widest and text and face(font, size).size(text)[0] > widest:
        if size > smallest:
            size -= 1
        else:
            text = text[:-2].rstrip() + "…" if len(text) > 2 else ""
    return face(font, size).render(text, True, colour)


@cached
def paragraph(text: str, font: Font, size: int, colour: str, widest: int, centred: bool) -> pygame.Surface:
    typeface = face(font, size)
    typeface.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    fits = "\n" not in text and typeface.size(text)[0] <= widest
    return typeface.render(text, True, colour, wraplength=0 if fits else widest)
