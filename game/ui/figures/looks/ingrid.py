"""Draws Ingrid: small and upright, with knitting needles in her bun, pearls and a cup of tea."""

from game.ui.art.theme import CREAM, RED, mix
from game.ui.figures.common import cheeks, ear, nose
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, moved, oval, paired, ring, solid, symmetrical

_SKIN = "#f8d7bd"
_WOOL = "#24917f"
_HAIR = "#e6e6f5"
_STRAND = "#a9aed0"
_RIMS = "#e8ad32"


def _glasses(glass: str = "#d8f0ff28") -> Art:
    lens = dot(37, 4, 31, glass) + brush("M50 24 Q60 18 62 6", "#ffffffc0", 4) + ring(37, 4, 32, _RIMS, 4)
    return cord("M-5 0 Q0 -5 5 0", _RIMS, 3) + paired(lens)


def _cardigan() -> Art:
    art = symmetrical("M0 128 L40 126 Q44 200 0 262", CREAM, 0, 4)
    art += paired(solid("M36 122 Q46 196 0 256 L0 282 Q66 210 54 130Z", mix(_WOOL, CREAM, 0.25), 0, 4))
    art += line("M0 280 L0 430") + dot(11, 300, 5.5, _RIMS, 2.6) + dot(11, 340, 5.5, _RIMS, 2.6)
    art += paired(solid("M0 140 Q12 164 34 150 Q46 136 30 114 Q18 132 0 140Z", "#ffffff", 0, 3.5))
    for x, y in ((40, 146), (35, 161), (27, 174), (15, 183)):
        art += paired(dot(x, y, 8, "#fdeef6", 2.8))
    return art + dot(0, 187, 9, "#fdeef6", 2.8)


def _clutched_pearls() -> Art:
    art: Art = []
    for x, y in ((34, -36), (28, -18), (22, 28), (30, 46), (30, 66), (20, 82)):
        art += paired(dot(x, y, 10.5, "#fdeef6", 3))
    return art + dot(0, 88, 11, "#fdeef6", 3)


def _teacup() -> Art:
    art = cord("M26 -6 C52 -10 48 20 18 20", CREAM, 4) + symmetrical(
        "M0 36 L18 36 L14 29 Q32 18 32 -14 L0 -14", CREAM, 8, 4
    )
    return art + oval(0, -14, 32, 8, "#9a5628", 4) + dot(0, 12, 7, "#6f8fe0") + paired(dot(14, 9, 3.5, "#6f8fe0"))


def draw() -> Likeness:
    needles = cord("M-80 -168 L70 -118 M-66 -114 L78 -176", "#d99a4f", 4)
    bun = needles + dot(-82, -169, 9, RED, 4) + dot(80, -177, 9, RED, 4) + oval(0, -142, 48, 42, _HAIR, 5, 14)
    bun += brush("M-32 -142 Q-8 -184 30 -156 M-16 -136 Q2 -162 26 -140", _STRAND, 5)
    skull = symmetrical("M0 -104 C56 -104 82 -66 82 -10 C82 20 90 48 70 72 Q56 88 32 96 Q20 112 0 112", _SKIN)
    wrinkles = brush("M30 48 Q44 60 40 80 M24 92 Q32 88 35 82", "#cf9672", 3.5)
    skull += cheeks(56, 50, "#f08c8078") + paired(wrinkles) + brush("M-24 -58 Q0 -64 24 -58", "#dca888", 3.5)
    waves = "M0 -122 Q36 -130 58 -106 Q92 -102 94 -66 Q114 -40 96 -12 Q96 4 84 8 Q72 -14 74 -44 Q28 -50 0 -88"
    hair = symmetrical(waves, _HAIR, 12) + paired(
        brush("M8 -104 Q40 -76 80 -66 M30 -112 Q56 -92 76 -88 M88 -50 Q96 -32 88 -14", _STRAND)
    )
    cloth = solid("M-22 -16 Q0 -30 22 -14 L34 40 L10 30 L-6 48 L-28 26Z", "#ff9fb8", 7, 4)
    return Likeness(
        colour="#f2b8c6",
        skin=_SKIN,
        build=Build(shoulder=80, height=180, slope=26, arm=26, waist=96, neck=24, hand=0.98),
        features=Features(
            eye=(36, 3),
            eye_size=(19, 19),
            iris="#3f8fc4",
            brow="#8a8fb3",
            brow_width=8,
            brow_arch=11,
            droop=0.32,
            mouth_y=70,
            mouth_width=23,
            lipstick="#c24a66",
        ),
        outfit=Outfit(_WOOL, _WOOL, CREAM, trousers="#7a5a8c", shoes="#6a3a2a", front=_cardigan()),
        back_hair=bun,
        skull=skull,
        ear=ear(_SKIN, 84, 20, 0.85) + dot(88, 42, 7, "#fdeef6", 3),
        hair=hair,
        nose=nose(_SKIN, "M2 14 Q8 28 18 38 Q20 50 4 50 Q-4 51 -9 45"),
        headwear={"usual": _glasses(), "bare": []},
        things={
            "prop": _teacup(),
            "glasses": moved(_glasses("#bfe4fa"), 66, -6),
            "cloth": moved(cloth, 0, 0, 1.35, 20),
            "pearls": _clutched_pearls(),
        },
    )
