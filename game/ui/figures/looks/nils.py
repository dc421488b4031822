"""Draws Nils: tall and thin, with big ears, a knitted jumper and a glass of milk."""

from game.ui.art.theme import RED
from game.ui.figures.common import cheeks, ear, nose
from game.ui.figures.extras import drop
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, oval, paired, patch, solid, symmetrical

_SKIN = "#fbd0b2"
_WOOL = "#3f7be6"
_RIB = "#e8eefc"
_HAIR = "#f5bc42"


def _jumper() -> Art:
    art = patch("M-58 176 Q0 196 58 176 L58 214 Q0 234 -58 214Z", _RIB)
    for x in range(-44, 45, 22):
        y = 205 - x * x / 340
        art += patch(f"M{x} {y - 12} L{x + 9} {y} L{x} {y + 12} L{x - 9} {y}Z", RED)
        art += line(f"M{x - 5} {y + 36} L{x} {y + 43} L{x + 5} {y + 36}", _RIB, 3.5)
    art += symmetrical("M0 138 Q20 138 32 128 Q42 142 38 160 Q20 172 0 172", "#2f62c4", 7, 4.5)
    return art + paired(line("M8 146 L8 164 M24 143 L25 160", "#234a9c", 3))


def _milk() -> Art:
    art = cord("M4 -20 L10 -58 L-12 -68", RED, 5) + symmetrical("M0 36 L18 36 L24 -34 L0 -34", "#cfe8f8", 0, 4)
    return art + patch("M-19 -20 L19 -20 L15 32 L-15 32Z", "#ffffff") + oval(0, -34, 24, 5, "#e8f6ff", 3.4)


def draw() -> Likeness:
    skull = symmetrical("M0 -108 C52 -108 76 -76 76 -20 C76 40 66 78 40 102 Q22 118 0 118", _SKIN) + cheeks(48, 44)
    for x, y in ((38, 36), (50, 32), (46, 45), (58, 41)):
        skull += paired(dot(x, y, 2.4, "#c9804f"))
    spikes = (
        "M-76 -8 Q-92 -44 -88 -70 L-110 -88 Q-92 -100 -74 -100 L-84 -138 Q-56 -132 -40 -124 Q-40 -152 -22 -178"
        " Q-6 -156 2 -134 Q22 -160 56 -164 Q46 -142 46 -124 Q72 -132 102 -120 Q86 -106 80 -94 L100 -70 L86 -64"
        " Q88 -36 76 -8 Q68 -34 62 -62 Q46 -60 32 -76 Q22 -64 2 -60 L4 -80 Q-24 -60 -62 -62 Q-68 -34 -76 -8Z"
    )
    hair = solid(spikes, _HAIR, 12) + brush(
        "M-20 -146 Q-22 -116 -12 -96 M30 -140 Q16 -120 14 -100 M-62 -114 Q-48 -100 -44 -84 M70 -112 Q52 -104 46 -90",
        "#cf8a24",
    )
    sweat = drop(-104, -46, 1.2, -50) + drop(-120, 6, 0.95, -80) + drop(-58, 46, 0.85, 0) + drop(62, 52, 0.8, 0)
    hanky = solid("M-48 -18 Q-10 -44 40 -30 L44 16 L14 26 L-14 24 L-52 58 Q-44 20 -62 6Z", "#ffffff", 8, 4)
    hanky += dot(-38, -6, 5, RED) + dot(-40, 28, 5, RED) + dot(-14, -22, 5, RED) + dot(20, -24, 4, RED)
    collar = solid("M-92 2 Q-50 6 -4 -14 L6 14 Q-40 40 -88 34Z", "#2f62c4", 6, 4.5)
    collar += line("M-72 10 L-70 28 M-52 8 L-48 25 M-32 3 L-27 20", "#234a9c", 3)
    return Likeness(
        colour="#ffd98a",
        skin=_SKIN,
        build=Build(shoulder=76, height=194, slope=24, arm=22, waist=70, neck=19, hand=1.08),
        features=Features(
            eye=(31, -4),
            eye_size=(22, 26),
            iris="#4a9ad8",
            brow="#b5741c",
            brow_width=8,
            mouth_y=72,
            mouth_width=25,
            teeth="buck",
        ),
        outfit=Outfit(_WOOL, _WOOL, _RIB, trousers="#a8763c", shoes=RED, front=_jumper()),
        back_hair=[],
        skull=skull,
        ear=ear(_SKIN, 82, 10, 1.45),
        hair=hair,
        nose=nose(_SKIN, "M1 16 Q10 30 20 38 Q22 50 6 50 Q-3 51 -7 45"),
        headwear={"usual": [], "sweat": sweat},
        things={"prop": _milk(), "hanky": hanky, "collar": collar},
    )
