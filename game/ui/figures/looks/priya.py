"""Draws Priya: slouched in a hoodie with cat's ears, with a plait and a phone."""

from game.ui.art.theme import CREAM, GOLD, INK, mix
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
    solid,
    spin,
    symmetrical,
)

_SKIN = "#bd8052"
_HOODIE = "#56bd68"
_LINING = "#1f5a38"
_HAIR = "#2a2040"
_HOOD = "M0 -132 C72 -132 118 -80 120 0 C122 70 84 128 0 140"


def _hoodie() -> Art:
    art = paired(solid("M0 166 Q46 164 78 124 L40 110 L0 140Z", mix(_HOODIE, INK, 0.12), 0, 4.5))
    art += line("M-60 430 L-48 316 L48 316 L60 430", _LINING, 4)
    for index in range(4):
        art += moved(
            oval(0, 0, 15 - index, 17, _HAIR, 3.5, 6), 56 + index % 2 * 4, 132 + index * 22, 1, 24 if index % 2 else -24
        )
    return art + solid("M58 214 Q42 236 56 250 Q74 238 64 214Z", _HAIR, 0, 3.5) + oval(60, 214, 10, 5, "#ff7fb0", 3)


def _drawn_hood() -> Art:
    """The hood with its strings pulled, so that only her eyes and nose show."""
    gathers = [(64 * way.real, 14 + 52 * way.imag) for way in (spin(step * 30) for step in range(13))]
    art = patch("M-106 12 L-64 12 C-64 -56 64 -56 64 12 L106 12 C108 -164 -108 -164 -106 12Z", _HOODIE)
    art += patch("M-106 10 L-64 10 C-64 84 64 84 64 10 L106 10 C108 166 -108 166 -106 10Z", _HOODIE)
    art += cord(puffs(gathers, 0.3), mix(_HOODIE, CREAM, 0.35), 9)
    folds = (
        "M16 -56 Q26 -78 24 -104 M52 -42 Q72 -56 78 -80 M80 -4 Q94 -8 106 -20 M76 42 Q90 48 96 62 M42 74 Q52 88 50 106"
    )
    return art + paired(brush(folds, _LINING, 6))


def _phone() -> Art:
    case = solid(
        "M-16 -42 L16 -42 Q24 -42 24 -34 L24 28 Q24 36 16 36 L-16 36 Q-24 36 -24 28 L-24 -34 Q-24 -42 -16 -42Z",
        "#ff8fba",
        7,
        4,
    )
    return case + dot(-11, -29, 5.5, INK) + patch("M-11 12 L-11 -8 L-4 -2 L4 -2 L11 -8 L11 12 Q0 20 -11 12Z", CREAM)


def draw() -> Likeness:
    ears = solid("M34 -122 Q62 -162 102 -176 Q118 -130 104 -74Z", _HOODIE, 10) + patch(
        "M62 -122 Q76 -144 94 -153 Q100 -128 96 -100Z", "#ffb0c8"
    )
    hood = paired(ears) + symmetrical(_HOOD, _HOODIE, 16)
    skull = oval(0, 8, 97, 116, _LINING, 4) + symmetrical("M0 -102 C56 -102 84 -62 84 0 C86 64 48 110 0 110", _SKIN)
    skull += cheeks(54, 46, "#d8504840")
    fringe = "M-86 40 C-106 -50 -66 -110 0 -110 C66 -110 106 -50 86 40"
    fringe += " Q76 -6 68 -36 Q40 -44 22 -70 Q-16 -38 -68 -34 Q-76 -4 -86 40Z"
    hair = solid(fringe, _HAIR, 8) + brush("M6 -92 Q-26 -62 -66 -56 M36 -88 Q52 -64 72 -56", "#5c4c88", 5)
    bubble = dot(4, 92, 66, "#ff8fc0", 4.5, 14) + brush("M18 44 Q46 52 54 80", "#ffffff", 10)
    strings = cord("M-20 132 Q-28 170 -22 204 M20 132 Q27 164 23 192", CREAM, 4)
    return Likeness(
        colour="#d0b8f8",
        skin=_SKIN,
        build=Build(shoulder=88, height=192, slope=34, arm=31, waist=108, neck=24, hand=0.96),
        features=Features(
            eye=(37, 6),
            eye_size=(24, 22),
            iris="#54301e",
            brow=_HAIR,
            brow_width=10,
            brow_arch=3,
            droop=0.42,
            lashes=True,
            mouth_y=72,
            mouth_width=22,
        ),
        outfit=Outfit(_HOODIE, _HOODIE, "#3a9650", trousers="#4a4a70", shoes="#ff8fba", front=_hoodie()),
        back_hair=hood,
        skull=skull,
        ear=[],
        hair=hair,
        nose=nose(_SKIN, "M4 22 Q16 38 12 44 Q2 51 -9 44") + dot(-12, 39, 3.4, GOLD, 1.5),
        headwear={
            "usual": strings,
            "drawn": _drawn_hood(),
            "gum": strings + dot(2, 76, 24, "#ff8fc0", 4, 7),
            "bubble": strings + bubble,
        },
        things={
            "prop": _phone(),
            "string": cord("M0 0 L-76 -122", CREAM, 5),
            "other_string": cord("M0 0 L76 -122", CREAM, 5),
        },
    )
