"""The typefaces, and text set in them."""

from enum import Enum
from functools import lru_cache
from itertools import chain
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
import pygame
from pygame import freetype

from game.ui.art.cache import cached


class Font(Enum):
    DISPLAY = Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf")  # no Greek or Cyrillic: not for names
    BOLD = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    BODY = Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf")


# Where to look for scripts that neither of ours has.
_SYSTEM_FONTS = (
    "segoeui,microsoftyahei,yugothic,malgungothic,leelawadeeui,nirmalaui,arialunicodems,pingfangsc,hiraginosansgb,"
    "applesdgothicneo,thonburi,notosanscjksc,notosanscjkjp,notosansthai,notosansarabic,notosanshebrew,"
    "notosansdevanagari,droidsansfallback,wenquanyimicrohei,dejavusans,freesans,freeserif,unifont"
)


@lru_cache(maxsize=48)
def face(font: Font | str, size: int) -> pygame.Font:
    return pygame.Font(font.value if isinstance(font, Font) else font, max(4, size))


@lru_cache(maxsize=256)
def able_font(text: str, wanted: Font) -> Font | str:
    """The wanted font if it has every letter, or else one that has: a name can be in any script."""
    if max(text, default=" ") <= "~":
        return wanted
    freetype.init()
    system = filter(None, map(pygame.font.match_font, _SYSTEM_FONTS.split(",")))
    for font in chain[Font | str]((wanted, Font.BOLD), system):
        glyphs = freetype.Font(font.value if isinstance(font, Font) else font, 12).get_metrics(text.replace("\n", ""))
        if None not in glyphs:
            return font
    return Font.BOLD


@cached
def lettering(text: str, font: Font, size: int, colour: str, widest: int = 0) -> pygame.Surface:
    """One line. Where it is too wide it is set smaller, and past a point cut short."""
    smallest, able = round(size * 0.75), able_font(text, font)
    while widest and text and face(able, size).size(text)[0] > widest:
        if size > smallest:
            size -= 1
        else:
            text = text[:-2].rstrip() + "…" if len(text) > 2 else ""
    return face(able, size).render(text, True, colour)


@cached
def paragraph(text: str, font: Font, size: int, colour: str, widest: int, centred: bool) -> pygame.Surface:
    typeface = face(able_font(text, font), size)
    typeface.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    fits = "\n" not in text and typeface.size(text)[0] <= widest
    return typeface.render(text, True, colour, wraplength=0 if fits else widest)
