"""Draws Rocco: a conjuror with a long chin, a top hat, a waxed moustache and a rabbit."""

from game.ui.art.theme import CREAM, GOLD, INK, RED
from game.ui.figures.common import ear, nose
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, moved, oval, paired, patch, solid, symmetrical

_SKIN = "#eab68e"
_HAIR = "#46304a"
_WAISTCOAT = "#c02a56"
_SHIRT = "#f6f0f4"
_SILK = "#6a4cc0"


def _hat() -> Art:
    art = symmetrical("M0 -190 Q46 -190 74 -180 Q60 -130 62 -80 L0 -80", _SILK, 16) + brush(
        "M40 -174 Q34 -148 36 -124", "#a890e8", 8
    )
    card = solid("M-14 -22 L14 -22 L14 22 L-14 22Z", CREAM, 0, 3) + patch("M0 -15 L8 -5 L0 5 L-8 -5Z", RED)
    art += moved(card, -34, -128, 1, -14) + symmetrical("M0 -110 Q36 -110 62 -116 L62 -80 L0 -80", RED, 0, 4)
    brim = symmetrical("M0 -86 Q70 -86 112 -102 Q126 -92 112 -78 Q70 -62 0 -62", _SILK, 7)
    return moved(art + brim, -6, 0, 1, 4)


def _waistcoat() -> Art:
    art = paired(solid("M40 122 L68 132 Q60 200 80 250 L80 430 L0 430 L0 268 Q36 210 40 122Z", _WAISTCOAT, 0, 4))
    art += paired(solid("M0 142 L24 112 L40 124 L28 156Z", "#ffffff", 0, 3.5))
    for y in (288, 322, 356):
        art += dot(0, y, 6, GOLD, 2.6)
    art += dot(0, 196, 3.5, INK) + dot(0, 226, 3.5, INK)
    return art + paired(solid("M0 152 L40 132 Q48 154 40 176Z", GOLD, 6, 4)) + oval(0, 153, 10, 12, "#e8a020", 3.5)


def _rabbit() -> Art:
    one_ear = solid("M4 -20 C-2 -70 28 -78 18 -18", "#ffffff", 0, 3.6) + brush("M11 -26 L14 -54", "#ffa8c0", 6)
    art = oval(0, 16, 27, 21, "#ffffff", 4, 8) + paired(one_ear) + oval(0, -8, 23, 19, "#ffffff", 4, 6)
    return art + paired(dot(9, -10, 3.2, INK) + oval(12, 33, 9, 5, "#ffffff", 3)) + oval(0, -2, 3.6, 2.6, "#f07898")


def _whisker() -> Art:
    curl = "M-40 -14 Q-14 6 8 -4 C44 -24 30 -72 0 -64 C-22 -56 -14 -28 6 -38"
    return cord(curl, "#8a6a94", 8) + line("M-8 -84 Q22 -92 42 -68 M50 -54 Q54 -40 48 -26", CREAM, 5)


def draw() -> Likeness:
    skull = symmetrical("M0 -104 C54 -104 78 -70 78 -16 C80 30 62 58 46 84 Q32 126 0 126", _SKIN)
    skull += symmetrical("M0 106 L12 102 Q14 126 0 146", _HAIR, 0, 3.5)
    slick = symmetrical("M0 -112 C60 -112 88 -80 84 -20 L76 30 L64 18 L66 -44 Q52 -76 22 -72 L0 -58", _HAIR, 8, 4.5)
    wing = "M0 42 Q20 34 38 46 Q62 60 74 42 Q78 30 68 28 Q88 20 90 42 Q84 74 44 66 Q16 64 0 54Z"
    moustache = paired(solid(wing, _HAIR, 0, 3) + brush("M14 46 Q30 48 42 56", "#7a6490", 3.5))
    return Likeness(
        colour="#ffb480",
        skin=_SKIN,
        build=Build(shoulder=98, height=170, slope=22, arm=27, waist=80, neck=23, hand=1.12),
        features=Features(
            eye=(33, -6),
            eye_size=(18, 21),
            iris="#7a5a24",
            brow=_HAIR,
            brow_width=11,
            brow_arch=9,
            droop=0.22,
            mouth_y=74,
            mouth_width=27,
        ),
        outfit=Outfit(_SHIRT, _SHIRT, _WAISTCOAT, trousers=_SILK, shoes=_HAIR, front=_waistcoat()),
        back_hair=[],
        skull=skull,
        ear=ear(_SKIN, 81, 4),
        hair=slick,
        nose=moustache + nose(_SKIN, "M2 0 Q10 18 19 30 Q22 44 4 45 Q-8 45 -12 37"),
        headwear={"usual": _hat(), "doffed": []},
        things={
            "prop": _rabbit(),
            "hat": moved(moved(_hat(), -104, 84), scale=0.86),
            "whisker": _whisker(),
        },
    )
