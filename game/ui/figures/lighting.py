"""Converts marks to SVG and lights them: a shadow on the side away from the lamp, and a highlight towards it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from game.ui.art.theme import mix
from game.ui.figures.pen_marks import Art, Mark, corners

_LAMP = 0.68 - 0.73j  # the direction of the light: up and right, before a figure is mirrored
_SHADE = "#3a1660"
_RIM = "#fff0c8"
_RIM_WIDTH = 5.5
_STEEPEST = 0.45  # limits how fast a crescent widens, so that it stays inside a sharp tip


class SvgMark(NamedTuple):
    """One mark as SVG, with its bounding box."""

    svg: str
    left: float
    top: float
    right: float
    bottom: float


def shaded(colour: str) -> str:
    return mix(colour, _SHADE, 0.26)


def to_svg(art: Art) -> list[SvgMark]:
    return [_mark_to_svg(mark) for mark in art]


def _mark_to_svg(mark: Mark) -> SvgMark:
    outline = _steps(mark.points, mark.curved)
    fill = _paint("fill", mark.fill) if mark.fill else 'fill="none"'
    pen = f'{_paint("stroke", mark.ink)} stroke-width="{mark.pen * 10:.0f}"' if mark.pen else ""
    extent = mark.points
    if mark.shade:
        extent = corners(mark)
        svg = ("" if mark.hollow else f'<path d="{outline}" {fill}/>') + _light(mark, extent)
        svg += f'<path d="{outline}" fill="none" {pen}/>' if pen else ""
    else:
        svg = f'<path d="{outline}" {fill} {pen}/>'
    across = [point.real for point in extent]
    down = [point.imag for point in extent]
    edge = mark.pen / 2 + 0.5
    return SvgMark(svg, min(across) - edge, min(down) - edge, max(across) + edge, max(down) + edge)


def _paint(kind: str, colour: str) -> str:
    if len(colour) == 9:
        return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:], 16) / 255:.2f}"'
    return f'{kind}="{colour}"'


def _steps(points: Sequence[complex], curved: bool = False) -> str:
    """SVG path data in whole tenths of a unit, since integers are the quickest to format and parse."""
    first, *rest = [f"{int(point.real * 10)} {int(point.imag * 10)}" for point in points]
    return f"M{first}{'C' if curved else 'L'}{' '.join(rest)}{'Z' if points[0] == points[-1] else ''}"


def _light(mark: Mark, points: list[complex]) -> str:
    closed = points[0] == points[-1]
    if closed:  # start where light meets shadow, so that neither crescent is split
        start = max(range(len(points)), key=lambda index: (points[index] / _LAMP).imag)
        points = points[start:-1] + points[: start + 1]
    clockwise = sum((a.conjugate() * b).imag for a, b in pairwise([*points, points[0]])) > 0
    turn = -1j if clockwise else 1j
    spans = [after - before for before, after in zip([points[0], *points], [*points[1:], points[-1]], strict=False)]
    outwards = [span * turn / (abs(span) or 1) for span in spans]
    lit = [(normal / _LAMP).real for normal in outwards]
    slack = [abs(b - a) * _STEEPEST for a, b in pairwise(points)]
    edge = mark.pen / 2
    rim = min(_RIM_WIDTH, mark.shade / 2)
    shade = _crescents(points, outwards, slack, [(mark.shade + edge) * (0.1 - light) for light in lit])
    shine = _crescents(points, outwards, slack, [(rim + edge) * (light - 0.25) / 0.75 for light in lit])
    svg = f'<path d="{"".join(shade)}" fill="{shaded(mark.fill)}"/>'
    return svg + f'<path d="{"".join(shine)}" fill="{mix(mark.fill, _RIM, 0.42)}"/>'


def _crescents(
    points: list[complex], outwards: list[complex], slack: list[float], depths: list[float]
) -> Iterator[str]:
    depths[0] = depths[-1] = 0
    for deep, group in groupby(range(len(points)), lambda index: depths[index] > 0):
        run = list(group)
        if deep:
            widths = [0, *depths[run[0] : run[-1] + 1], 0]
            before = run[0] - 1
            for step in range(1, len(run) + 1):
                widths[step] = min(widths[step], widths[step - 1] + slack[before + step - 1])
            inner = []
            for step in range(len(run), 0, -1):
                widths[step] = min(widths[step], widths[step + 1] + slack[before + step])
                inner.append(points[before + step] - outwards[before + step] * widths[step])
            yield _steps(points[before : run[-1] + 2] + inner)
