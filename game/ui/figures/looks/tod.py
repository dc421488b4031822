"""Draws Tod: a big jaw, a mullet, a crown, a robe with a high collar, and a goblet."""

from game.ui.art.theme import CREAM, GOLD, INK, RED
from game.ui.figures.common import ear, nose
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, moved, oval, paired, patch, puffs, solid, symmetrical

_SKIN = "#efb98f"
_HAIR = "#a8622c"
_STRAND = "#74401c"
_ROBE = "#d42f44"


def _crown(angle: float, lift: float = 0) -> Art:
    art = symmetrical("M0 -72 L24 -26 L46 -58 L54 -20 L82 -48 L66 18 Q34 10 0 10", GOLD, 10)
    art += symmetrical("M0 -8 Q36 -8 70 0 L66 20 Q34 12 0 12", "#e8a020", 0, 4)
    art += paired(dot(46, -60, 7, GOLD, 3.4) + dot(83, -50, 7, GOLD, 3.4) + dot(40, 5, 5, "#49c5e0", 2.4))
    art += dot(0, -74, 8, GOLD, 3.4) + solid("M0 -16 L11 0 L0 16 L-11 0Z", RED, 0, 3)
    return moved(art, angle * 1.2, -108 - lift, 1, angle)


def _bald_patch() -> Art:
    return oval(0, -100, 46, 22, _SKIN, 4) + brush("M-22 -106 Q-10 -113 6 -112", CREAM, 5)


def _robe() -> Art:
    art = symmetrical("M0 132 Q24 132 38 116 L50 430 L0 430", "#4a4468", 0, 4) + cord("M-30 140 Q0 240 30 140", GOLD, 4)
    art += dot(0, 208, 18, GOLD, 3.5, 6) + patch("M-10 216 L-12 200 L-5 206 L0 197 L5 206 L12 200 L10 216Z", "#a8641c")
    edge = ((38, 106), (76, 124), (82, 168), (76, 214), (72, 262), (70, 310), (70, 358), (70, 430))
    fur = solid(puffs(edge, 0.16) + " L30 430 Q30 260 38 190 Q42 150 38 106Z", CREAM, 0, 4)
    for x, y in ((60, 146), (58, 200), (52, 256), (52, 316), (50, 370)):
        fur += patch(f"M{x} {y - 10} Q{x + 9} {y + 8} {x} {y + 9} Q{x - 9} {y + 8} {x} {y - 10}Z", INK)
    return art + paired(fur)


def _goblet() -> Art:
    art = symmetrical("M0 36 L22 36 Q20 26 6 22 L6 2 Q30 -6 28 -46 L0 -46", GOLD, 8, 4) + oval(
        0, -46, 28, 7, "#7a1c48", 4
    )
    return art + dot(0, -20, 6.5, RED, 2.6)


def draw() -> Likeness:
    mullet = symmetrical("M0 -110 Q92 -110 92 -20 Q96 36 122 62 L104 68 L122 104 L94 100 L92 130 L0 120", "#9a5626", 12)
    mullet += paired(brush("M92 40 Q96 70 104 98", "#5a3016", 5))
    skull = symmetrical("M0 -102 C56 -102 80 -72 80 -20 L84 62 Q84 92 52 106 Q40 122 16 120 L0 117", _SKIN)
    stubble = "M-79 34 Q-56 56 -32 42 Q0 34 32 42 Q56 56 79 34 L81 62"
    stubble += " Q81 90 50 103 Q38 119 0 115 Q-38 119 -50 103 Q-81 90 -81 62Z"
    skull += patch(stubble, "#5a3a3a30") + brush("M0 100 L0 116", "#8a5a40", 4)
    top = "M-80 14 Q-98 -50 -78 -90 Q-50 -122 0 -120 Q50 -122 78 -90 Q98 -50 80 14 L70 10 L68 -52"
    top += " Q52 -56 42 -70 Q28 -58 10 -58 L14 -72 Q-16 -54 -38 -60 L-34 -70 Q-52 -56 -68 -52 L-70 10Z"
    collar = symmetrical("M0 150 L96 160 Q132 96 166 24 Q110 24 70 60 L0 80", "#8460f0", 14) + paired(
        cord("M98 154 Q130 96 160 30", GOLD, 5)
    )
    return Likeness(
        colour="#b49af5",
        skin=_SKIN,
        build=Build(shoulder=116, height=168, slope=20, arm=33, waist=128, neck=36, hand=1.16),
        features=Features(
            eye=(34, -8),
            eye_size=(20, 17),
            iris="#5a86b0",
            brow="#62361a",
            brow_width=13,
            brow_arch=6,
            droop=0.34,
            mouth_y=64,
            mouth_width=33,
            teeth="gold",
        ),
        outfit=Outfit(_ROBE, _ROBE, CREAM, trousers="#5070b0", shoes="#8c5a34", front=_robe(), back=collar),
        back_hair=mullet,
        skull=skull,
        ear=ear(_SKIN, 85, 8, 0.9),
        hair=solid(top, _HAIR, 10) + paired(brush("M62 -84 Q80 -60 78 -24", _STRAND)),
        nose=nose(_SKIN, "M4 -2 Q10 12 19 24 Q22 38 6 38 Q-4 41 -14 33"),
        headwear={
            "usual": _crown(9),
            "askew": _crown(22, -4),
            "straight": _crown(0, 4),
            "slipped": _bald_patch() + moved(_crown(40, -22), 14, 0),
            "deposed": _bald_patch(),
        },
        things={"prop": _goblet()},
    )
