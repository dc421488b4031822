"""The guests' props. Each is held at (0, 0), and has its base at y = 36."""

from game.ui.art.theme import CREAM, GOLD, INK, RED
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, oval, patch, puffs, solid, symmetrical

_GLASS = "#dff4ff"


def juice_carton() -> Art:
    art = cord("M8 -30 L10 -52 L-10 -58", CREAM, 4) + symmetrical("M0 36 L22 36 L22 -30 L0 -30", "#8ad060", 7, 4)
    return art + dot(0, 8, 13, RED, 3) + line("M0 -4 Q0 -12 6 -15", INK, 3) + brush("M4 2 Q9 4 8 11", CREAM, 3.5)


def jam_jar() -> Art:
    art = cord("M4 -24 L14 -60", "#6ad08a", 4)
    art += symmetrical("M0 36 Q24 36 24 26 L24 -10 L17 -22 L0 -22", "#ffe25a", 7, 4)
    return art + symmetrical("M0 -20 L20 -20 L20 -32 L0 -32", "#c8d0e0", 0, 3.5) + dot(0, 10, 11, "#fff6c0", 2.5)


def flask() -> Art:
    art = symmetrical("M0 36 L19 36 L19 -28 L13 -36 L0 -36", "#3a9a6a", 7, 4)
    art += line("M-16 -8 L16 -8 M-16 18 L16 18", CREAM, 5)
    return art + symmetrical("M0 -34 L17 -34 L14 -56 L0 -56", "#d8dcea", 5, 4)


def sports_bottle() -> Art:
    art = symmetrical("M0 -40 L6 -40 L5 -58 L0 -58", CREAM, 0, 3.5)
    art += symmetrical("M0 36 Q20 36 20 26 L20 0 Q14 -8 20 -16 L19 -32 L0 -32", "#f4f6fc", 7, 4)
    return art + symmetrical("M0 -30 L17 -30 L15 -44 L0 -44", RED, 0, 3.5) + dot(0, 14, 9, "#3aa850")


def coconut() -> Art:
    art = cord("M4 -14 L12 -48 L28 -54", "#ff8fba", 4) + symmetrical(
        "M0 36 C34 36 38 -2 26 -16 L0 -16", "#8a5632", 9, 4
    )
    art += oval(0, -16, 26, 8, CREAM, 3.5) + brush("M-14 4 L-10 18 M4 8 L4 24 M18 2 L16 14", "#5a3420", 3.5)
    return art + dot(-22, -20, 9, "#ff5a6a", 3) + dot(-22, -20, 3, GOLD)


def coffee_to_go() -> Art:
    art = symmetrical("M0 36 L17 36 L24 -30 L0 -30", CREAM, 7, 4) + symmetrical(
        "M0 18 L20 18 L23 -10 L0 -10", "#b8783c", 0, 3.5
    )
    return art + symmetrical("M0 -28 L28 -28 L27 -36 L20 -37 L18 -46 L0 -46", "#6a4a3a", 0, 3.5) + dot(0, 4, 6, CREAM)


def can() -> Art:
    art = symmetrical("M0 36 L15 36 L20 29 L20 -24 L15 -32 L0 -32", "#ff8a30", 7, 4) + oval(
        0, -32, 15, 4.5, "#d8dcea", 3
    )
    return art + patch("M4 -18 L-10 6 L-1 6 L-4 24 L11 -2 L2 -2Z", CREAM)


def glass_of_tea() -> Art:
    art = oval(0, 31, 28, 6, CREAM, 3.5) + symmetrical("M0 30 Q24 30 17 2 Q11 -14 21 -40 L0 -40", _GLASS, 0, 4)
    art += symmetrical("M0 27 Q20 27 14 2 Q10 -10 14 -26 L0 -26", "#d0582c", 0, 0)
    return art + solid("M4 -36 Q8 -60 28 -58 Q26 -38 4 -36Z", "#48b070", 0, 3)


def bubble_tea() -> Art:
    art = cord("M2 -30 L10 -64", "#ff8fba", 7) + symmetrical("M0 36 L18 36 L24 -32 L0 -32", "#d8b8f0", 7, 4)
    for x, y in ((-9, 27), (2, 28), (11, 25), (-4, 17), (7, 15), (-12, 12)):
        art += dot(x, y, 4.2, "#4a2a3a")
    return art + oval(0, -32, 27, 5, CREAM, 3.5)


def milkshake() -> Art:
    cream = solid(puffs([(-22, -28), (-12, -46), (10, -46), (22, -28)], 0.5) + "Z", CREAM, 0, 3.5)
    glass = symmetrical("M0 36 L18 36 L8 24 Q22 -4 25 -30 L0 -30", "#ffb0cc", 7, 4)
    return cord("M10 -36 L24 -64", "#49c5e0", 4) + cream + dot(-3, -57, 7, RED, 3) + glass


def tin_mug() -> Art:
    art = cord("M22 -8 C46 -10 46 22 22 20", "#f4f6fc", 5) + symmetrical("M0 36 L25 36 L25 -18 L0 -18", "#f4f6fc", 8, 4)
    anchor = line("M0 -2 L0 25 M-7 5 L7 5 M-12 15 Q0 34 12 15", "#2c4a9c", 3.5)
    return art + oval(0, -18, 26, 7, "#2c4a9c", 4) + oval(0, -18, 19, 3.5, "#8a5228") + anchor


def cola() -> Art:
    art = symmetrical("M0 36 L17 36 Q20 20 16 10 Q22 -12 8 -32 L7 -56 L0 -56", "#6a3424", 6, 4)
    art += symmetrical("M0 12 L17 12 L18 -8 L0 -8", RED, 0, 3) + brush("M-9 3 Q0 -4 9 3", CREAM, 4)
    return art + oval(0, -57, 9, 4, GOLD, 3) + line("M-10 22 L-10 28", INK, 2)
