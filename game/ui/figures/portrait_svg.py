"""The layout of a head-and-shoulders portrait, and the portrait as an SVG document for a browser."""

import re
from functools import lru_cache
from itertools import pairwise

from game.ui.art import svg
from game.ui.art.theme import CREAM, INK, mix
from game.ui.figures.lighting import to_svg
from game.ui.figures.looks import likeness
from game.ui.figures.pen_marks import Mark, mirrored, moved
from game.ui.figures.poses import KeyFrame
from game.ui.figures.rig import TABLE_EDGE, FigureState, Piece, assemble

PORTRAIT_SPAN = 384  # a portrait's width, in figure units
PORTRAIT_TOP = -204  # the y of its top edge, in figure units
# These two and `disc` are drawn in a square of 100 units. The figure is cut to KEPT_AREA.
KEPT_AREA = svg.dot(50, 52, 46, "#ffffff") + svg.rect(0, 0, 100, 56, "#ffffff")
FRONT_RIM = svg.line("M4.9 61 A46 46 0 0 0 95.1 61", INK, 3.5)

_BOTTOM = PORTRAIT_TOP + PORTRAIT_SPAN
_SUBPATH = re.compile(r"M([-\d ]+)([CL])([-\d ]+)")
_PEN = re.compile(r'stroke-width="(\d+)"')
_COARSER = 5  # `to_svg` writes tenths of a unit, and the document has halves


def disc(character: str) -> str:
    colour = likeness(character).colour
    return svg.dot(50, 52, 46, colour, INK, 3.5) + svg.dot(50, 52, 37, mix(colour, CREAM, 0.25))


def head_and_shoulders(character: str, mood: str = "calm", speaking: int | None = None) -> tuple[Piece, ...]:
    assembly = assemble(FigureState(character, KeyFrame("hang", "hang"), mood=mood, speaking=speaking, whole=True))
    return assembly.behind + tuple(piece for piece in assembly.in_front if piece.at.imag < TABLE_EDGE)


def portrait_svg(face: str) -> str:
    """A standalone SVG document of a guest's look, a character or "stranger". Any thread may call this."""
    marks = []
    for part, at in head_and_shoulders(face):
        art = part.draw(*part.details)
        placed = moved(mirrored(art) if part.mirror else art, at.real, at.imag)
        marks += [mark._replace(points=tuple(mark.points)) for mark in placed]
    figure = "".join(map(_compact_svg, marks))
    unit = 100 / PORTRAIT_SPAN
    place = f"translate(50 {-PORTRAIT_TOP * unit}) scale({unit * _COARSER / 10:.5f})"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<clipPath id="kept">{KEPT_AREA}</clipPath>{disc(face)}<g clip-path="url(#kept)">'
        f'<g transform="{place}" stroke-linecap="round" stroke-linejoin="round">{figure}</g></g>{FRONT_RIM}</svg>'
    )


@lru_cache(maxsize=1024)
def _compact_svg(mark: Mark) -> str:
    """One mark as SVG, or "" if it is below the portrait. Looks that differ in one part share most of their marks."""
    if min(point.imag for point in mark.points) - mark.pen > _BOTTOM:
        return ""
    return _PEN.sub(_coarser_pen, _SUBPATH.sub(_relative, to_svg([mark])[0].svg))


def _coarser_pen(width: re.Match[str]) -> str:
    return f'stroke-width="{int(width[1]) / _COARSER:g}"'


def _relative(subpath: re.Match[str]) -> str:
    """Rewrite one subpath in coarser and relative coordinates, which take half the space."""
    numbers = [round(int(number) / _COARSER) for number in f"{subpath[1]} {subpath[3]}".split()]
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    if subpath[2] == "C":
        pairs = [(points[index // 3 * 3], point) for index, point in enumerate(points[1:])]
    else:
        pairs = list(pairwise(points))
    steps = " ".join(f"{x - start_x} {y - start_y}" for (start_x, start_y), (x, y) in pairs)
    return f"M{numbers[0]} {numbers[1]}{subpath[2].lower()}{steps}".replace(" -", "-")
