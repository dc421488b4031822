"""Vector shapes stored as complex points (x + yj), so that a drawing can be bent and measured before rendering."""

import cmath
import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.ui.art.theme import INK

PEN = 5.0
FINE_PEN = 3.5
_ARC = 0.5523  # how far a cubic's handles reach to make a quarter of a circle
_CIRCLE = (*(1j**quarter * point for quarter in range(4) for point in (1, 1 + _ARC * 1j, _ARC + 1j)), 1)
_LONGEST_STEP = 12


class Mark(NamedTuple):
    points: Sequence[complex]
    curved: bool = False  # if true, `points` is a start and three for each cubic; otherwise it is a polyline
    fill: str = ""
    ink: str = ""
    pen: float = 0
    shade: float = 0  # the depth of the shadow; at 0 there is no highlight either
    hollow: bool = False  # if true, the outline, shadow and highlight are drawn, but not the fill


Art = list[Mark]


def trace(steps: str) -> list[complex]:
    """The cubics of one SVG path, which may use M, L, Q, C and Z."""
    points: list[complex] = []
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", steps):
        values = [float(number) for number in numbers.split()]
        given = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if command in "MC":
            points += given
        elif command == "Q":
            points += [(points[-1] + 2 * given[0]) / 3, (given[1] + 2 * given[0]) / 3, given[1]]
        elif (end := given[0] if given else points[0]) != points[-1]:
            points += [(2 * points[-1] + end) / 3, (points[-1] + 2 * end) / 3, end]
    return points


def _each(steps: str) -> list[list[complex]]:
    return [trace(f"M{one}") for one in steps.split("M")[1:]]


def corners(mark: Mark) -> list[complex]:
    """The mark's outline as a polyline of short segments."""
    if not mark.curved:
        return list(mark.points)
    points = [mark.points[0]]
    for start in range(0, len(mark.points) - 1, 3):
        a, b, c, d = mark.points[start : start + 4]
        count = 3 + int((abs(b - a) + abs(c - b) + abs(d - c)) / _LONGEST_STEP)
        cube = d - a + 3 * (b - c)
        square = 3 * (a - 2 * b + c)
        linear = 3 * (b - a)
        points += [((cube * (t := step / count) + square) * t + linear) * t + a for step in range(1, count)]
        points.append(d)
    return points


def solid(steps: str, fill: str, shade: float = 14, pen: float = PEN) -> Art:
    """A filled, outlined and lit shape. An open path has no outline across its gap, so it joins what is under it."""
    return [Mark(points, True, fill, INK, pen, shade) for points in _each(steps)]


def symmetrical(half: str, fill: str, shade: float = 14, pen: float = PEN) -> Art:
    """A symmetrical `solid`, given its right half, which starts and ends on x = 0."""
    right = trace(half)
    left = [-point.conjugate() for point in reversed(right[:-1])]
    return [Mark(right + left, True, fill, INK, pen, shade)]


def patch(steps: str, fill: str) -> Art:
    return [Mark(points, True, fill) for points in _each(steps)]


def line(steps: str, colour: str = INK, pen: float = FINE_PEN) -> Art:
    return [Mark(points, True, ink=colour, pen=pen) for points in _each(steps)]


def cord(steps: str, colour: str, width: float) -> Art:
    """A thick line with an outline on both sides."""
    return line(steps, INK, width + 2 * FINE_PEN) + line(steps, colour, width)


def oval(x: float, y: float, rx: float, ry: float, fill: str, pen: float = 0, shade: float = 0) -> Art:
    points = [complex(x + point.real * rx, y + point.imag * ry) for point in _CIRCLE]
    return [Mark(points, True, fill, INK, pen, shade)]


def dot(x: float, y: float, radius: float, fill: str, pen: float = 0, shade: float = 0) -> Art:
    return oval(x, y, radius, radius, fill, pen, shade)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> Art:
    points = [complex(x, y) + point * radius for point in _CIRCLE]
    return [Mark(points, True, ink=INK, pen=width + 5), Mark(points, True, ink=colour, pen=width)]


def tapered(spine: Sequence[complex], colour: str, width: float, blunt: float = 0) -> Art:
    """A brush stroke, widest in the middle. `blunt` is the share of the width that it starts with."""
    left = []
    right = []
    last = len(spine) - 1
    for index, point in enumerate(spine):
        along = spine[min(index + 1, last)] - spine[max(index - 1, 0)]
        swell = max(0.12, math.sin(math.pi * index / last) ** 0.6 if index < last else 0, blunt * (1 - index / last))
        aside = along / (abs(along) or 1) * 0.5j * width * swell
        left.append(point + aside)
        right.append(point - aside)
    return [Mark(left + right[::-1], fill=colour)]


def brush(steps: str, colour: str = INK, width: float = 4.5) -> Art:
    return [mark for points in _each(steps) for mark in tapered(corners(Mark(points, True)), colour, width)]


def puffs(tips: Iterable[tuple[float, float]], bulge: float = 0.5) -> str:
    """A path of curls, clockwise through the points."""
    points = [complex(*tip) for tip in tips]
    steps = f"M{svg_points(points[0])}"
    for start, end in pairwise(points):
        out = (end - start) * -1j * bulge
        along = (end - start) * 0.04
        steps += f" C{svg_points(start + out + along, end + out - along, end)}"
    return steps


def svg_points(*points: complex) -> str:
    """Format points as SVG path coordinates."""
    return " ".join(f"{point.real:.2f} {point.imag:.2f}" for point in points)


def bent(art: Art, move: Callable[[complex], complex]) -> Art:
    return [Mark([move(point) for point in mark.points], *mark[1:]) for mark in art]


def spin(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def moved(art: Art, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> Art:
    """Scale, rotate and move a drawing. The width of its lines is not scaled."""
    turn = spin(angle) * scale
    shift = complex(x, y)
    return [Mark([point * turn + shift for point in mark.points], *mark[1:]) for mark in art]


def mirrored(art: Art) -> Art:
    return [Mark([-point.conjugate() for point in mark.points], *mark[1:]) for mark in art]


def paired(art: Art) -> Art:
    return art + mirrored(art)


def wrapped(art: Art, shift: float, radius: float) -> Art:
    """Distort a drawing as if it were on a turning cylinder: the middle moves by `shift`, and the edges stay."""
    if not shift:
        return art
    fall = shift / radius**2
    return bent(art, lambda point: point + shift - fall * x * x if -radius < (x := point.real) < radius else point)
