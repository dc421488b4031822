"""Bits of drawing that several characters share."""

from game.ui.art.theme import INK, mix
from game.ui.figures.pen_marks import Art, brush, moved, oval, paired, solid


def ear(skin: str, x: float, y: float, size: float = 1) -> Art:
    art = solid("M-8 -14 C6 -32 24 -20 19 0 C16 16 4 26 -8 18", skin, 6, 4.5)
    return moved(art + brush("M1 -8 Q13 -16 9 2 Q7 8 2 8", mix(skin, INK, 0.4), 4), x, y, size)


def cheeks(x: float, y: float, colour: str = "#f0706850") -> Art:
    return paired(oval(x, y, 17, 11, colour))


def nose(skin: str, steps: str) -> Art:
    return solid(steps, mix(skin, "#d8584c", 0.16), 0, 4)
