"""Draws the figure for a person who has not chosen a face: a beret, a party mask and a scarf."""

from game.ui.art.theme import CREAM, GOLD
from game.ui.figures.common import cheeks, ear, nose
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, oval, paired, patch, solid, symmetrical

_SKIN = "#d9a880"
_COAT = "#7a88c0"
_FELT = "#48a4bc"
_SCARF = "#f5c45a"
_STRIPE = "#d9843a"


def _beret() -> Art:
    felt = "M-82 -70 C-120 -84 -96 -132 -10 -136 C80 -140 146 -96 130 -58 Q116 -42 84 -62 Q0 -96 -82 -70Z"
    art = cord("M4 -134 Q4 -148 14 -154", _FELT, 6) + solid(felt, _FELT, 14)
    return art + brush("M44 -108 Q88 -98 108 -72", "#2f7890", 6) + dot(-52, -98, 9, GOLD, 3)


def _coat() -> Art:
    art = line("M0 170 L0 430")
    for y in (236, 286, 336):
        art += dot(-20, y, 6.5, CREAM, 2.8)
    art += solid("M18 150 L54 146 L62 250 L24 254Z", _SCARF, 7, 4.5) + line(
        "M26 204 L54 201 M28 228 L56 225", _STRIPE, 8
    )
    return (
        art
        + symmetrical("M0 124 Q30 124 48 108 Q66 126 58 150 Q32 172 0 172", _SCARF, 9, 4.5)
        + brush("M-42 138 Q0 160 36 142", _STRIPE, 6)
    )


def _water() -> Art:
    art = symmetrical("M0 36 L20 36 L25 -22 L0 -22", "#cfeaff", 0, 4) + patch(
        "M-20 -6 L20 -6 L17 32 L-17 32Z", "#7cc4f5"
    )
    return art + oval(0, -22, 25, 6, "#eaf6ff", 3.4) + dot(20, -24, 11, "#ffe25a", 3)


def draw() -> Likeness:
    skull = symmetrical("M0 -104 C56 -104 84 -68 84 -6 C84 62 50 110 0 110", _SKIN) + cheeks(54, 50)
    skull += symmetrical("M0 -26 Q40 -46 88 -38 Q86 26 42 30 Q16 30 0 14", "#8a6ae8", 0, 4) + paired(
        oval(37, -1, 25, 23, _SKIN)
    )
    hair = symmetrical("M0 -110 C60 -110 96 -80 92 -30 L78 -40 Q64 -56 56 -70 L0 -72", "#5a3c34", 0, 4.5)
    return Likeness(
        colour="#c8d4ec",
        skin=_SKIN,
        build=Build(shoulder=96, height=176, slope=24, arm=28, waist=98, neck=26),
        features=Features(
            eye=(37, -2), eye_size=(19, 20), iris="#6a5a40", brow="#3a2830", brow_width=8, droop=0.12, mouth_y=68
        ),
        outfit=Outfit(_COAT, _COAT, _FELT, trousers="#4a5080", shoes="#8c5a34", front=_coat()),
        back_hair=[],
        skull=skull,
        ear=ear(_SKIN, 86, 12, 0.9),
        hair=hair,
        nose=nose(_SKIN, "M4 22 Q18 36 13 43 Q3 50 -9 43"),
        headwear={"usual": _beret()},
        things={"prop": _water()},
    )
