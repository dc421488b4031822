"""Draws Mali: a tailored jacket, a bob with a flower in it, and a glass with an olive."""

from game.ui.art.theme import CREAM, GOLD, mix
from game.ui.figures.common import cheeks, nose
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, moved, paired, patch, solid, symmetrical

_SKIN = "#e2ab7c"
_JACKET = "#f2764e"
_HAIR = "#6a3034"
_SHEEN = "#a85e5e"


def _flower(size: float, angle: float) -> Art:
    petal = solid("M0 0 C-22 -12 -16 -38 2 -36 C18 -32 16 -10 0 0Z", "#fff6f2", 0, 3.4)
    art = solid("M0 0 Q20 22 50 20 Q44 -8 0 0Z", "#48b070", 0, 3.4)
    for turn in range(0, 360, 72):
        art += moved(petal, angle=turn)
    return moved(art + dot(0, 0, 13, "#ffe08a") + dot(0, 0, 6, "#f5a020"), 82, -72, size, angle)


def _jacket() -> Art:
    art = symmetrical("M0 130 L38 124 L30 260 L0 310", "#35285c", 0, 4)
    art += solid("M-24 112 L-34 130 Q0 190 34 130 L24 112", mix(_SKIN, "#3a1660", 0.1), 0, 4)
    art += line("M-26 134 Q0 204 26 134", GOLD, 3) + dot(0, 174, 7, GOLD, 2.6)
    lapel = solid("M30 116 L58 128 L66 170 L50 178 L64 194 L0 310 Q34 200 30 116Z", mix(_JACKET, CREAM, 0.28), 0, 4)
    return art + paired(lapel) + line("M0 310 L0 430") + dot(12, 330, 6, GOLD, 2.6)


def _glass() -> Art:
    art = cord("M0 -12 L0 32 M-17 34 L17 34", "#dff4ff", 4) + line("M-2 -24 L20 -66", CREAM, 3)
    art += symmetrical("M0 -48 L34 -48 L0 -8", "#dff4ff", 0, 4) + patch("M-23 -40 L23 -40 L0 -14Z", "#b8e8b0")
    return art + dot(4, -34, 7, "#6a9a30", 2.5)


def draw() -> Likeness:
    bob = symmetrical(
        "M0 -126 C70 -126 108 -80 110 -10 Q112 60 132 108 Q84 122 44 100 L0 96", mix(_HAIR, "#1b1733", 0.2)
    )
    skull = symmetrical("M0 -104 C54 -104 80 -66 80 -10 C82 40 56 76 26 100 Q12 110 0 110", _SKIN) + cheeks(
        50, 40, "#e8605848"
    )
    sweep = "M28 -120 C-50 -138 -106 -84 -106 -6 Q-106 60 -122 108 Q-84 104 -66 78 Q-82 30 -72 -34 Q-4 -44 34 -86"
    hair = solid(
        f"{sweep} Q52 -52 74 -34 Q82 30 66 78 Q84 104 122 108 Q106 60 106 -6 C106 -70 80 -114 28 -120Z", _HAIR, 12
    )
    hair += brush(
        "M8 -106 Q-54 -102 -82 -52 M6 -90 Q-22 -66 -56 -58 M-92 -14 Q-92 44 -98 84 M92 -10 Q92 44 98 84", _SHEEN, 6
    )
    hair += paired(solid("M74 44 L83 66 L74 84 L65 66Z", GOLD, 0, 3))
    return Likeness(
        colour="#9fe0cc",
        skin=_SKIN,
        build=Build(shoulder=96, height=162, slope=10, arm=24, waist=78, neck=21, hand=1.0),
        features=Features(
            eye=(35, 2),
            eye_size=(21, 19),
            iris="#6a3a20",
            brow="#3d1a20",
            brow_width=7,
            brow_arch=12,
            droop=0.2,
            eyeshadow="#b8709a",
            lashes=True,
            mouth_y=66,
            mouth_width=25,
            lipstick="#a82448",
        ),
        outfit=Outfit(_JACKET, _JACKET, mix(_JACKET, CREAM, 0.4), trousers="#4a3a80", shoes=GOLD, front=_jacket()),
        back_hair=bob,
        skull=skull,
        ear=[],
        hair=hair,
        nose=nose(_SKIN, "M5 20 Q15 32 12 37 Q4 44 -7 38"),
        headwear={"usual": _flower(1, 0), "plucked": _flower(1.25, 24), "set": _flower(1.25, -8)},
        things={"prop": _glass()},
    )
