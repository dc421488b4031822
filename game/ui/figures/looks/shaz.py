"""Draws Shaz: pink curls, hoop earrings, leopard print, sunglasses and a drink with an umbrella in it."""

from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.figures.common import cheeks, nose
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import (
    Art,
    brush,
    cord,
    dot,
    line,
    moved,
    oval,
    paired,
    patch,
    puffs,
    ring,
    solid,
    symmetrical,
)

_SKIN = "#f3be96"
_COAT = "#f2b440"
_HAIR = "#f2589e"
_CURL = "#ffa0cc"


def _spot() -> Art:
    return oval(0, 0, 9, 7, "#cf7c1c") + brush("M-11 4 Q-13 -11 4 -9 M11 -4 Q14 10 -3 9", "#4a2a16", 6)


def _top() -> Art:
    art = solid("M-24 100 L-24 118 L-56 130 Q-44 190 0 194 Q44 190 56 130 L24 118 L24 100", _SKIN, 0, 4.5)
    art += patch("M-22 100 L22 100 L22 120 Q0 140 -22 120Z", "#c8908a") + paired(
        brush("M12 150 Q24 142 38 144", "#cf9068", 3.5)
    )
    spots = (
        (-54, 208),
        (-14, 222),
        (32, 214),
        (64, 246),
        (-66, 262),
        (-24, 272),
        (20, 262),
        (52, 300),
        (-50, 322),
        (0, 318),
        (60, 358),
        (-16, 370),
        (-70, 374),
    )
    for index, (x, y) in enumerate(spots):
        art += moved(_spot(), x, y, 1.1, index * 70)
    return art


def _sunglasses() -> Art:
    lens = solid("M6 -14 Q36 -26 74 -26 Q74 24 38 24 Q8 24 6 -14Z", CREAM, 0, 4)
    lens += patch("M14 -9 Q38 -18 65 -18 Q64 16 38 16 Q16 16 14 -9Z", "#2a2050")
    shine = brush("M26 8 L42 -12 M-52 8 L-36 -12", "#9fb0ff", 6)
    return solid("M-9 -14 L9 -14 L9 -4 L-9 -4Z", CREAM, 0, 3.5) + paired(lens) + shine


def _drink() -> Art:
    umbrella = line("M0 0 L0 40", CREAM, 3) + solid("M-24 4 Q0 -24 24 4Z", "#49c5e0", 0, 3.4)
    glass = symmetrical("M0 36 L16 36 Q26 10 18 -12 L22 -34 L0 -34", "#ff8a48", 8, 4)
    return (
        moved(umbrella, 14, -58, 1, 22)
        + glass
        + patch("M-19 -31 L19 -31 L16 -16 L-16 -16Z", "#ffe08a")
        + dot(-20, -34, 8, "#e02848", 3)
    )


def draw() -> Likeness:
    rim = (
        (-50, 112),
        (-116, 92),
        (-142, 30),
        (-136, -38),
        (-104, -102),
        (-42, -140),
        (36, -142),
        (102, -104),
        (136, -40),
        (142, 28),
        (116, 92),
        (50, 112),
    )
    cloud = solid(puffs(rim, 0.42) + "Z", "#e2468f", 18) + oval(0, 36, 98, 74, "#a02864")
    cloud += paired(
        brush(
            "M108 -70 Q134 -60 122 -34 M118 -6 Q144 8 126 30 M108 56 Q128 74 104 90 M62 -122 Q92 -126 94 -98", _CURL, 6
        )
    )
    skull = (
        symmetrical("M0 -102 C54 -102 80 -64 80 -8 C84 46 62 82 34 100 Q18 112 0 112", _SKIN)
        + cheeks(52, 38)
        + dot(46, 56, 3, INK)
    )
    locks = (
        (-82, -14),
        (-90, -66),
        (-52, -110),
        (4, -122),
        (58, -108),
        (90, -64),
        (82, -14),
        (66, -54),
        (22, -68),
        (-26, -70),
        (-66, -52),
        (-82, -14),
    )
    hair = solid(puffs(locks, 0.34), _HAIR, 10) + brush(
        "M-62 -72 Q-52 -92 -34 -88 M-12 -78 Q0 -96 16 -86 M40 -76 Q56 -88 66 -72", _CURL, 5
    )
    pushed_up = moved(_sunglasses(), 0, -116, 0.95, -4)
    halo = cord("M-62 -174 C-62 -196 62 -196 62 -174 C62 -152 -62 -152 -62 -174Z", "#fff0a8", 7)
    return Likeness(
        colour="#7fdce8",
        skin=_SKIN,
        build=Build(shoulder=94, height=174, slope=22, arm=27, waist=98, neck=24, hand=1.04),
        features=Features(
            eye=(35, -2),
            eye_size=(21, 22),
            iris="#3e9a54",
            brow="#8c2458",
            brow_width=7,
            brow_arch=14,
            droop=0.26,
            slant=5,
            eyeshadow="#49c5e0",
            lashes=True,
            mouth_y=64,
            mouth_width=31,
            lipstick="#dc1c50",
            teeth="gap",
        ),
        outfit=Outfit(
            _COAT, _COAT, "#49c5e0", trousers="#3c3460", shoes=_HAIR, front=_top(), motif=_spot(), bare_forearms=True
        ),
        back_hair=cloud,
        skull=skull,
        ear=ring(88, 62, 24, GOLD, 6),
        hair=hair,
        nose=nose(_SKIN, "M4 16 Q18 28 12 35 Q4 41 -7 35"),
        headwear={"usual": pushed_up, "halo": pushed_up + halo, "down": moved(_sunglasses(), 0, -2, 1.16)},
        things={"prop": _drink()},
    )
