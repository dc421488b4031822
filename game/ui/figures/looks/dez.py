"""Draws Big Dez: very broad, with a beard, a woolly hat and a mug of cocoa."""

from game.ui.art.theme import CREAM, GOLD, RED, mix
from game.ui.figures.common import cheeks, ear
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, moved, oval, paired, patch, solid, symmetrical

_SKIN = "#a06a44"
_SHIRT = "#9b7be0"
_BEARD = "#3a2632"


def _hat(pulled: float) -> Art:
    art = symmetrical(f"M0 -166 C56 -166 90 -136 90 {pulled - 80} L0 {pulled - 80}", "#e8434f", 16)
    art += paired(brush(f"M16 -156 Q24 -136 24 {pulled - 108} M42 -150 Q62 -130 62 {pulled - 100}", "#b82840"))
    brim = symmetrical("M0 -112 Q54 -112 96 -98 Q106 -78 98 -56 Q54 -70 0 -70", "#cc2f46", 9)
    for x in range(-80, 81, 20):
        brim += brush(f"M{x} {x * x / 640 - 107} L{x} {x * x / 640 - 75}", "#8e1c33", 5)
    return dot(0, -176, 20, CREAM, 4.5, 8) + art + moved(brim, 0, pulled)


def _shirt() -> Art:
    art = symmetrical("M0 120 L52 110 L0 214", CREAM, 0, 4) + line("M0 212 L0 430")
    art += paired(solid("M0 212 L56 96 Q84 100 96 116 L66 186 L44 168Z", mix(_SHIRT, CREAM, 0.35), 6, 4.5))
    for y in (240, 284, 328, 372):
        art += dot(13, y, 5.5, CREAM, 2.6)
    return art


def _mug() -> Art:
    art = cord("M22 -12 C50 -16 50 24 22 20", CREAM, 6) + symmetrical("M0 36 Q26 36 27 28 L28 -26 L0 -26", CREAM, 9, 4)
    art += oval(0, -26, 28, 8, "#6a3a22", 4) + oval(-8, -31, 9, 7, "#ffd9e4", 2.6) + oval(9, -29, 8, 6, "#ffffff", 2.6)
    return art + patch("M0 22 C-26 4 -10 -12 0 0 C10 -12 26 4 0 22Z", RED)


def draw() -> Likeness:
    skull = symmetrical("M0 -106 C60 -106 90 -76 92 -20 C98 50 76 112 0 112", _SKIN) + cheeks(60, 24, "#d0584048")
    beard = "M0 36 Q26 30 46 42 Q78 48 84 -8 L94 -12 Q112 50 94 92 Q88 122 60 132 Q40 154 0 154"
    skull += symmetrical(beard, _BEARD, 0) + patch(
        "M-90 20 Q-104 70 -88 94 Q-82 118 -58 128 Q-36 150 0 150 Q-76 120 -90 20Z", "#261a2c"
    )
    skull += paired(brush("M82 72 Q82 90 74 102 M56 110 Q52 124 42 130 M18 126 L14 142", "#6f5468"))
    skull += patch(
        "M-48 58 Q-24 50 0 55 Q24 50 48 58 Q52 86 24 98 Q12 100 8 94 L-8 94 Q-12 100 -24 98 Q-52 86 -48 58Z", _SKIN
    )
    nose = solid(
        "M-11 8 Q-28 22 -23 34 Q-16 41 -9 37 Q2 45 12 37 Q22 40 26 32 Q28 20 13 8", mix(_SKIN, "#c0503c", 0.16), 0, 4
    )
    return Likeness(
        colour="#8fd0f5",
        skin=_SKIN,
        build=Build(shoulder=128, height=166, slope=28, arm=41, waist=156, neck=48, hand=1.3),
        features=Features(
            eye=(37, -10),
            eye_size=(19, 19),
            iris="#5a3420",
            brow=_BEARD,
            brow_width=14,
            brow_arch=6,
            droop=0.24,
            mouth_y=66,
            mouth_width=35,
        ),
        outfit=Outfit(_SHIRT, _SHIRT, GOLD, trousers="#3a4a80", shoes="#c8863c", front=_shirt(), bare_forearms=True),
        back_hair=[],
        skull=skull,
        ear=ear(_SKIN, 95, 0),
        hair=[],
        nose=nose + oval(5, 22, 7, 4.5, "#ffffff40"),
        headwear={"usual": _hat(0), "down": moved(_hat(46), 0, 34)},
        things={"prop": _mug()},
    )
