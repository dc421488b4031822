"""The typefaces, and text set in them."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import font_source_sans_pro
import pygame
from pygame import freetype

from game.ui.art.cache import cached
from game.ui.art.writing_systems import RIGHT_TO_LEFT, pieces


class Font(Enum):
    DISPLAY = Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf")  # no Greek or Cyrillic: not for names
    BOLD = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    BODY = Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf")


# Where to look for scripts that neither of ours has. On macOS a font goes by the name of its file.
_SYSTEM_FONTS = (
    "segoeui,microsoftyahei,yugothic,malgungothic,leelawadeeui,nirmalaui,arialunicodems,"
    "arialunicode,pingfang,hiraginosansgb,applesdgothicneo,thonburi,geezapro,arialhb,kohinoor,"
    "notosanscjksc,notosanscjkjp,notosansthai,notosansarabic,notosanshebrew,"
    "notosansdevanagari,droidsansfallback,wenquanyimicrohei,dejavusans,freesans,freeserif,unifont"
)


class Run(NamedTuple):
    text: str
    font: Font | str
    system: str = ""


@lru_cache(maxsize=48)
def face(font: Font | str, size: int, system: str = "") -> pygame.Font:
    opened = pygame.Font(font.value if isinstance(font, Font) else font, max(4, size))
    if system:
        opened.set_script(system.title())
        opened.set_direction(pygame.DIRECTION_RTL if system in RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return opened


@lru_cache(maxsize=512)
def runs(text: str, wanted: Font) -> tuple[Run, ...]:
    """The text in pieces, each with a font that has its letters: a name can be in any script."""
    if own := next((font for font in (wanted, Font.BOLD) if _has(font, text)), None):
        return (Run(text, own),)
    return tuple(run for piece, system in pieces(text) for run in _runs_of(piece, system, wanted))


def undrawable(text: str) -> str:
    """The letters that no font on this computer has."""
    return "".join(letter for letter in text if _font_for(letter) is None)


def _runs_of(piece: str, system: str, wanted: Font) -> list[Run]:
    if _has(wanted, piece):
        return [Run(piece, wanted)]
    if system and (whole := _font_for(piece)):
        return [Run(piece, whole, system)]
    groups = [(font, "".join(letters)) for font, letters in groupby(piece, key=_font_for)]
    found = [Run(letters, font, system) if font else Run("?" * len(letters), Font.BOLD) for font, letters in groups]
    return found[::-1] if system in RIGHT_TO_LEFT else found


@lru_cache(maxsize=4096)
def _font_for(text: str) -> Font | str | None:
    return next((font for font in _able_fonts() if _has(font, text)), None)


def _able_fonts() -> Iterator[Font | str]:
    yield Font.BOLD
    yield from filter(None, map(pygame.font.match_font, _SYSTEM_FONTS.split(",")))


def _has(font: Font | str, text: str) -> bool:
    if isinstance(font, Font) and text.isascii():
        return True
    return all(_has_letter(font, letter) for letter in text)


@lru_cache(maxsize=4096)
def _has_letter(font: Font | str, letter: str) -> bool:
    freetype.init()
    return None not in freetype.Font(font.value if isinstance(font, Font) else font, 12).get_metrics(letter)


def _width(text: str, font: Font, size: int) -> int:
    return sum(face(able, size, system).size(piece)[0] for piece, able, system in runs(text, font))


def _set_lines(lines: Sequence[str], font: Font, size: int, colour: str, centred: bool) -> pygame.Surface:
    own = face(font, size)
    widths = [_width(line, font, size) for line in lines]
    pitch = own.get_linesize()
    picture = pygame.Surface((max(widths), pitch * (len(lines) - 1) + own.get_height()), pygame.SRCALPHA)
    for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x = (picture.width - width) // 2 if centred else 0
        for piece, able, system in runs(line, font):
            setter = face(able, size, system)
            top = number * pitch + own.get_ascent() - setter.get_ascent()
            if setter.size(piece)[0]:  # SDL refuses to render text of no width
                x += picture.blit(setter.render(piece, True, colour), (x, top)).width
    return picture


@cached
def lettering(text: str, font: Font, size: int, colour: str, widest: int = 0) -> pygame.Surface:
    """One line. Where it is too wide it is set smaller, and past a point cut short."""
    smallest = round(size * 0.75)
    while widest and text and _width(text, font, size) > widest:
        if size > smallest:
            size -= 1
        else:
            text = text[:-2].rstrip() + "…" if len(text) > 2 else ""
    return _set_lines([text], font, size, colour, centred=False)


@cached
def paragraph(text: str, font: Font, size: int, colour: str, widest: int, centred: bool) -> pygame.Surface:
    lines: list[str] = []
    for given in text.split("\n"):
        first, *words = given.split(" ")
        lines.append(first)
        for word in words:
            if _width(f"{lines[-1]} {word}", font, size) <= widest:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return _set_lines(lines, font, size, colour, centred)
