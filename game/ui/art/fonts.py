"""The game's fonts, and pictures of text."""

import io
import string
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import font_source_sans_pro
import pygame

from game.resources import ASSETS, read_asset
from game.ui.art import installed_fonts
from game.ui.art.cache import cached
from game.ui.art.writing_systems import RIGHT_TO_LEFT, pieces


class Font(Enum):
    DISPLAY = Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf")
    CYRILLIC_DISPLAY = ASSETS / "fonts" / "Nunito-Black.ttf"  # for a line with letters that Fredoka One lacks
    BOLD = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    BODY = Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf")


class Run(NamedTuple):
    """A piece of text that is drawn in one font."""

    text: str
    font: Font | str  # one of the game's, or the file of an installed one
    system: str = ""  # its writing system's code


def _source(font: Font | str) -> io.BytesIO | str:
    """The game's own fonts are opened from memory, since each new size opens one again."""
    return io.BytesIO(read_asset(font.value)) if isinstance(font, Font) else font


@lru_cache(maxsize=48)
def face(font: Font | str, size: int, system: str = "") -> pygame.Font:
    opened = pygame.Font(_source(font), max(4, size))
    if system:
        opened.set_script(system.title())
        opened.set_direction(pygame.DIRECTION_RTL if system in RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return opened


def load_letters(font: Font, size: int) -> None:
    """Have the font rasterise the commonest letters, which it otherwise does the first time that each is drawn."""
    face(font, size).render(string.ascii_letters + string.digits + ".,", True, "white")


@lru_cache(maxsize=512)
def runs(text: str, wanted: Font) -> tuple[Run, ...]:
    """Split the text into pieces, each with a font that has its letters. A name can be in any script."""
    alike = (wanted, Font.CYRILLIC_DISPLAY) if wanted is Font.DISPLAY else (wanted,)
    if own := next((font for font in (*alike, Font.BOLD) if _has(font, text)), None):
        return (Run(text, own),)
    plain = Font.BOLD if wanted is Font.DISPLAY else wanted  # an installed font would clash with the display font
    return tuple(run for piece, system in pieces(text) for run in _runs_of(piece, system, plain))


def undrawable(text: str) -> str:
    """The letters that no font on this computer has."""
    return "".join(letter for letter, font in zip(text, _fonts_for(text), strict=True) if font is None)


def _runs_of(piece: str, system: str, wanted: Font) -> list[Run]:
    if _has(wanted, piece):
        return [Run(piece, wanted)]
    fonts = _fonts_for(piece)
    if system and (whole := next((font for font in fonts if font and _has(font, piece)), None)):
        return [Run(piece, whole, system)]
    found = []
    for font, pairs in groupby(zip(fonts, piece, strict=True), key=itemgetter(0)):
        letters = "".join(letter for _, letter in pairs)
        found.append(Run(letters, font, system) if font else Run("?" * len(letters), Font.BOLD))
    return found[::-1] if system in RIGHT_TO_LEFT else found


def _fonts_for(text: str) -> list[Font | str | None]:
    """For each letter, the game's own font, or else an installed font's file, or else None."""
    foreign = "".join(letter for letter in text if not _has(Font.BOLD, letter))
    installed = dict(zip(foreign, installed_fonts.files_for(foreign), strict=True))
    return [installed.get(letter, Font.BOLD) for letter in text]


def _has(font: Font | str, text: str) -> bool:
    if isinstance(font, Font) and text.isascii():
        return True
    return all((isinstance(font, Font) and letter.isascii()) or _has_letter(font, letter) for letter in text)


@lru_cache(maxsize=4096)
def _has_letter(font: Font | str, letter: str) -> bool:
    return bool(installed_fonts.letters_in(_source(font), letter))


@lru_cache(maxsize=1024)
def width_of(text: str, font: Font, size: int) -> int:
    return sum(face(able, size, system).size(piece)[0] for piece, able, system in runs(text, font))


def _set_lines(lines: Sequence[str], font: Font, size: int, colour: str, centred: bool) -> pygame.Surface:
    own = face(font, size)
    widths = [width_of(line, font, size) for line in lines]
    pitch = own.get_linesize()
    picture = pygame.Surface(_size_of(lines, font, size), pygame.SRCALPHA)
    for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x = (picture.width - width) // 2 if centred else 0
        for piece, able, system in runs(line, font):
            setter = face(able, size, system)
            top = number * pitch + own.get_ascent() - setter.get_ascent()
            if setter.size(piece)[0]:  # SDL refuses to render text of no width
                rendered = setter.render(piece, True, colour)
                if not isinstance(able, Font):
                    rendered, top = _fitted(rendered, top, number * pitch, own.get_height())
                picture.blit(rendered, (x, top))
                x += rendered.width
    return picture


def _fitted(run: pygame.Surface, top: int, line_top: int, line_height: int) -> tuple[pygame.Surface, int]:
    """The run and its top, moved or squeezed so that stacked letters, as in Kannada or Thai, stay within the line."""
    ink = run.get_bounding_rect()
    run = run.subsurface(0, ink.top, run.width, ink.height)
    if run.height > line_height:
        run = pygame.transform.smoothscale(run, (run.width, line_height))
    return run, max(line_top, min(top + ink.top, line_top + line_height - run.height))


@cached
def lettering(text: str, font: Font, size: int, colour: str) -> pygame.Surface:
    """A picture of one line. `text_fit` makes a line fit a width."""
    return _set_lines([text], font, size, colour, centred=False)


@cached
def paragraph(text: str, font: Font, size: int, colour: str, widest: int, centred: bool) -> pygame.Surface:
    return _set_lines(_lines_of(text, font, size, widest), font, size, colour, centred)


def paragraph_size(text: str, font: Font, size: int, widest: int) -> tuple[int, int]:
    """The size of `paragraph`'s picture, without rendering it."""
    return _size_of(_lines_of(text, font, size, widest), font, size)


def _size_of(lines: Sequence[str], font: Font, size: int) -> tuple[int, int]:
    own = face(font, size)
    return max(width_of(line, font, size) for line in lines), own.get_linesize() * (len(lines) - 1) + own.get_height()


@lru_cache(maxsize=256)
def _lines_of(text: str, font: Font, size: int, widest: int) -> Sequence[str]:
    lines: list[str] = []
    for given in text.split("\n"):
        first, *words = given.split(" ")
        lines.append(first)
        for word in words:
            if width_of(f"{lines[-1]} {word}", font, size) <= widest:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines
