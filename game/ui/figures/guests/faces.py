"""The guests' faces, each with its skin, build and hair colour. All share one cranium, so any hair and hat fits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.art.theme import GOLD, INK, mix
from game.ui.figures.common import cheeks, ear, nose
from game.ui.figures.likeness import Build, Features
from game.ui.figures.pen_marks import Art, Mark, brush, cord, dot, line, oval, paired, patch, ring, solid, symmetrical

_CRANIUM = "M0 -104 C56 -104 84 -68 84 -6"
_OVAL = "C84 62 50 110 0 110"
_HEART = "C86 40 60 78 28 102 Q14 112 0 112"
_ROUND = "C98 60 62 112 0 112"
_SQUARE = "Q86 46 76 76 Q66 98 34 110 Q18 114 0 114"
_LONG = "C84 50 70 84 42 106 Q24 120 0 120"

# In every build the top of the torso is at y = 124, where the outfits' collars are drawn.
_SLIGHT = Build(shoulder=83, height=178, slope=30, arm=24, waist=84, neck=22, hand=1.0)
_MEDIUM = Build(shoulder=96, height=176, slope=24, arm=28, waist=98, neck=26)
_PLUMP = Build(shoulder=102, height=184, slope=28, arm=32, waist=126, neck=28, hand=1.08)
_BROAD = Build(shoulder=116, height=176, slope=18, arm=34, waist=124, neck=32, hand=1.22)

_BUTTON = "M7 24 Q17 32 12 39 Q2 48 -9 39 Q-12 35 -10 31"
_SMALL = "M4 20 Q16 33 12 39 Q3 46 -8 39"
_STRAIGHT = "M2 10 Q8 26 18 38 Q19 48 5 48 Q-4 49 -9 43"
_WIDE = "M-9 18 Q-22 28 -18 37 Q-13 43 -7 40 Q2 47 11 40 Q19 42 22 35 Q23 26 12 18"
_BIG = "M0 8 Q6 20 18 28 Q28 46 8 50 Q-8 52 -13 41"

# The upper edge of a beard, from below the lip to the ear.
_BEARD_LINE = "M0 90 Q8 90 12 97 Q40 98 50 66 Q74 54 76 0"

_BLACK = "#46323c"
_DARK_BROWN = "#5c3a2c"
_CHESTNUT = "#8a4e2c"
_GINGER = "#e2702e"
_SILVER = "#d6d8e6"
_DARK_BROW = "#241a26"


class GuestFace(NamedTuple):
    skin: str
    hair_colour: str
    build: Build
    jaw: str  # continues the cranium's path down to the chin
    nose: str
    features: Features
    details: tuple["Detail", ...] = ()
    width: float = 1  # the horizontal scale of the whole head


class Layers(NamedTuple):
    """What a detail adds to a head, by where it is drawn."""

    skull: Sequence[Mark] = ()
    ear: Sequence[Mark] = ()
    nose: Sequence[Mark] = ()
    glasses: Sequence[Mark] = ()
    beard: Sequence[Mark] = ()


Detail = Callable[[GuestFace], Layers]


def head_layers(face: GuestFace) -> Layers:
    blush = mix(face.skin, "#f0484c", 0.55) + "58"
    skull = symmetrical(f"{_CRANIUM} {face.jaw}", face.skin) + cheeks(54, 44, blush)
    plain = Layers(skull, ear(face.skin, 86, 12, 0.9), nose(face.skin, face.nose))
    layers = [plain, *(detail(face) for detail in face.details)]
    return Layers(*([mark for art in layer for mark in art] for layer in zip(*layers, strict=True)))


def _crease(face: GuestFace) -> str:
    return mix(face.skin, "#4a1c20", 0.34)


def _dimples(face: GuestFace) -> Layers:
    return Layers(paired(brush("M47 58 Q53 66 47 76", _crease(face), 4.5)))


def _freckles(face: GuestFace) -> Layers:
    spots = ((26, 30), (38, 35), (50, 30), (62, 36), (46, 44), (58, 47), (34, 46))
    return Layers(paired([mark for x, y in spots for mark in dot(x, y, 2.5, mix(face.skin, "#7a2c10", 0.5))]))


def _wrinkles(face: GuestFace) -> Layers:
    sides = brush("M60 0 L72 -5 M61 8 L73 11 M26 44 Q44 54 44 76 M24 25 Q38 31 52 24", _crease(face), 3.5)
    return Layers(paired(sides) + brush("M-28 -58 Q0 -65 28 -58 M-20 -69 Q0 -75 20 -69", _crease(face), 3.5))


def _rosy_cheeks(face: GuestFace) -> Layers:
    return Layers(paired(oval(56, 44, 21, 16, "#f4707068") + dot(62, 39, 3.5, "#ffffff90")))


def _beauty_spot(face: GuestFace) -> Layers:
    return Layers(dot(-46, 50, 3.4, "#4a2a26"))


def _stubble(face: GuestFace) -> Layers:
    shadow = "M0 47 Q30 42 46 54 Q72 52 81 22 Q81 52 73 75 Q63 96 33 107 Q18 111 0 111"
    art = symmetrical(shadow, mix(face.hair_colour, INK, 0.3) + "48", 0, 0)
    return Layers(art + paired(brush("M60 70 L58 78 M46 88 L44 96 M26 96 L25 103", _crease(face), 3)))


def _bearded(face: GuestFace, outline: str, strands: str) -> Layers:
    """A beard with that right-hand outline, from below the ear to the chin. It leaves room for the widest mouth."""
    colour = face.hair_colour
    beard = symmetrical(f"{_BEARD_LINE} L86 -2 {outline}", colour, 9, 4.5)
    return Layers(beard=beard + paired(brush(strands, strand_colour(colour))) + _trimmed_moustache(face))


def _trimmed_moustache(face: GuestFace) -> Art:
    return symmetrical("M0 48 Q30 42 50 62 Q52 72 46 74 Q34 56 8 59 L0 56", face.hair_colour, 0, 3)


def _short_beard(face: GuestFace) -> Layers:
    return _bearded(face, "Q94 60 72 96 Q44 130 0 130", "M74 62 Q72 76 64 88 M46 102 L36 114 M14 108 L11 121")


def _long_beard(face: GuestFace) -> Layers:
    outline = "Q102 44 92 76 L98 84 Q86 110 68 122 L70 134 Q48 150 30 150 Q18 164 0 170"
    return _bearded(face, outline, "M78 56 Q80 78 70 96 M52 104 Q50 122 40 134 M18 112 Q18 134 10 150")


def _goatee(face: GuestFace) -> Layers:
    beard = symmetrical("M0 94 Q6 94 9 102 Q22 102 32 98 Q30 128 0 134", face.hair_colour, 0, 3)
    return Layers(beard=beard + symmetrical("M0 51 Q26 46 42 62 Q24 57 7 59 L0 57", face.hair_colour, 0, 2.5))


def _moustache(face: GuestFace) -> Layers:
    art = symmetrical("M0 44 Q30 36 48 66 Q24 68 8 61 L0 57", face.hair_colour, 0, 3.5)
    art += paired(brush("M14 48 Q26 50 33 59", strand_colour(face.hair_colour), 3.5))
    return Layers(nose=art + nose(face.skin, face.nose))


def _glasses(lens: str, colour: str, width: float) -> Layers:
    art = patch(lens, "#d8f0ff28") + brush("M50 18 Q58 13 60 4", "#ffffffc0", 4) + line("M68 -8 L84 -12", INK, 5)
    art += line(lens, INK, width + 4) + line(lens, colour, width)
    return Layers(glasses=cord("M-7 -4 Q0 -9 7 -4", colour, width - 2) + paired(art))


def _square_glasses(face: GuestFace) -> Layers:
    lens = "M18 -26 L58 -26 Q69 -26 69 -14 L67 14 Q66 26 54 26 L22 26 Q10 26 9 14 L8 -14 Q8 -26 18 -26Z"
    return _glasses(lens, "#4a4468", 4)


def _round_glasses(face: GuestFace) -> Layers:
    return _glasses("M8 0 C8 -40 68 -40 68 0 C68 40 8 40 8 0Z", "#e8504c", 4)


def _winged_glasses(face: GuestFace) -> Layers:
    return _glasses("M8 -8 Q14 -26 44 -25 Q62 -25 76 -32 Q74 26 38 26 Q8 26 8 -8Z", "#b05ad0", 4)


def _hoops(face: GuestFace) -> Layers:
    return Layers(ear=ring(91, 44, 13, GOLD, 4))


def _studs(face: GuestFace) -> Layers:
    return Layers(ear=dot(91, 29, 5.5, GOLD, 2.5))


def _drop_earrings(face: GuestFace) -> Layers:
    return Layers(ear=solid("M91 28 Q104 50 91 56 Q78 50 91 28Z", "#4cd0c0", 0, 3))


def _nose_ring(face: GuestFace) -> Layers:
    hoop = "M-6 38 C-20 34 -20 52 -8 47"
    return Layers(ear=ring(92, 33, 6, "#e8ecf8", 2), nose=line(hoop, INK, 6) + line(hoop, "#e8ecf8", 3))


def strand_colour(hair_colour: str) -> str:
    """The colour of the strokes that give hair its texture: lighter on dark hair, and darker on light."""
    is_light = sum(bytes.fromhex(hair_colour[1:])) > 440
    return mix(hair_colour, "#4a2a40", 0.3) if is_light else mix(hair_colour, "#f0d8e0", 0.26)


def _features(iris: str, brow: str, brow_width: float, eye_size: tuple[float, float]) -> Features:
    return Features((37, -1), eye_size, iris, brow, brow_width, droop=0.17, mouth_y=69, mouth_width=28)


# In the order of the names in assets/text/looks.toml.
FACES = (
    GuestFace(
        "#dfa878", _DARK_BROWN, _MEDIUM, _OVAL, _SMALL, _features("#6a4424", "#3e2620", 9, (20, 21)), (_dimples,)
    ),
    GuestFace(
        "#fcdac4",
        _GINGER,
        _SLIGHT,
        _HEART,
        _BUTTON,
        _features("#3e9a64", "#b04e1c", 7, (21, 21))._replace(droop=0.11, mouth_width=26),
        (_freckles,),
        0.97,
    ),
    GuestFace(
        "#f0c89c",
        _BLACK,
        _MEDIUM,
        _LONG,
        _SMALL,
        _features("#4a2c1c", _DARK_BROW, 9, (19, 18))._replace(brow_arch=6, mouth_y=73),
        (_square_glasses,),
        0.96,
    ),
    GuestFace(
        "#c48a5c",
        _BLACK,
        _BROAD,
        _SQUARE,
        _STRAIGHT,
        _features("#54301e", _DARK_BROW, 12, (20, 19))._replace(droop=0.2, mouth_y=71),
        (_short_beard,),
        1.03,
    ),
    GuestFace(
        "#8e5a3a",
        _BLACK,
        _MEDIUM,
        _HEART,
        _SMALL,
        _features("#4a2818", _DARK_BROW, 7, (22, 21))._replace(
            brow_arch=13, droop=0.2, slant=4, eyeshadow="#d8a040", lashes=True, lipstick="#b82850", mouth_width=26
        ),
        (_hoops,),
        0.98,
    ),
    GuestFace(
        "#f4c6a6",
        "#a87844",
        _BROAD,
        _SQUARE,
        _STRAIGHT,
        _features("#4a86b8", "#6e4826", 11, (19, 19))._replace(brow_arch=5, droop=0.22, mouth_y=72),
        (_stubble,),
    ),
    GuestFace(
        "#d6a078",
        _SILVER,
        _PLUMP,
        _ROUND,
        _SMALL,
        _features("#5a3a24", "#77708c", 7, (19, 19))._replace(lashes=True, lipstick="#b84058", mouth_width=25),
        (_wrinkles, _winged_glasses, _drop_earrings),
    ),
    GuestFace(
        "#84532f",
        _BLACK,
        _BROAD,
        _ROUND,
        _WIDE,
        _features("#42240f", "#1c1420", 10, (21, 18))._replace(droop=0.22, mouth_width=32, mouth_y=70),
        (_dimples,),
        1.03,
    ),
    GuestFace(
        "#cb9266",
        "#2fa8a8",
        _SLIGHT,
        _HEART,
        _SMALL,
        _features("#5c3a1c", "#33222a", 9, (22, 20))._replace(brow_arch=6, droop=0.28, mouth_width=25),
        (_nose_ring,),
        0.96,
    ),
    GuestFace(
        "#d8a070",
        "#48302e",
        _PLUMP,
        _ROUND,
        _BIG,
        _features("#5a3a1c", "#2e1e20", 13, (18, 19))._replace(droop=0.2, mouth_y=76),
        (_moustache,),
        1.04,
    ),
    GuestFace(
        "#fde0c8",
        "#f2d27a",
        _SLIGHT,
        _OVAL,
        _BUTTON,
        _features("#5aa0d8", "#b88c3c", 7, (21, 22))._replace(droop=0.11, mouth_width=25, teeth="gap"),
        width=0.98,
    ),
    GuestFace(
        "#8a5636",
        "#e8e6ee",
        _MEDIUM,
        _LONG,
        _WIDE,
        _features("#42240f", "#e8e6ee", 11, (19, 19))._replace(droop=0.24, mouth_y=71),
        (_wrinkles, _short_beard),
    ),
    GuestFace(
        "#a06a42",
        _BLACK,
        _SLIGHT,
        _OVAL,
        _BUTTON,
        _features("#4a2818", _DARK_BROW, 8, (20, 19))._replace(brow_arch=11, mouth_width=26),
        (_round_glasses,),
        0.98,
    ),
    GuestFace(
        "#f8ccb0",
        "#c85c2a",
        _BROAD,
        _ROUND,
        _BIG,
        _features("#4a8a6a", "#9a401a", 13, (18, 19))._replace(mouth_y=71),
        (_long_beard,),
        1.05,
    ),
    GuestFace(
        "#f8d0b4",
        _CHESTNUT,
        _PLUMP,
        _ROUND,
        _BUTTON,
        _features("#7a5a28", "#66361e", 8, (20, 21))._replace(brow_arch=12, mouth_y=67),
        (_rosy_cheeks,),
        1.04,
    ),
    GuestFace(
        "#f2c8b0",
        "#b8b8c8",
        _MEDIUM,
        _LONG,
        _BIG,
        _features("#5a8aa8", "#8a889e", 12, (18, 18))._replace(droop=0.24, mouth_y=75),
        (_wrinkles,),
        0.96,
    ),
    GuestFace(
        "#f4d0a8",
        _BLACK,
        _SLIGHT,
        _OVAL,
        _SMALL,
        _features("#42281c", _DARK_BROW, 7, (22, 19))._replace(lashes=True, lipstick="#e0606c", mouth_width=23),
        (_studs,),
    ),
    GuestFace(
        "#9a623c",
        _BLACK,
        _MEDIUM,
        _LONG,
        _WIDE,
        _features("#42240f", "#1c1420", 10, (20, 19))._replace(brow_arch=7, droop=0.22, mouth_y=72),
        (_goatee, _studs),
        0.97,
    ),
    GuestFace(
        "#fad4bc",
        "#e8b858",
        _MEDIUM,
        _HEART,
        _SMALL,
        _features("#4a90b0", "#94682c", 7, (21, 21))._replace(
            brow_arch=13, droop=0.2, eyeshadow="#c898c8", lashes=True, lipstick="#d8303c", mouth_width=26
        ),
        (_beauty_spot, _studs),
        0.97,
    ),
    GuestFace(
        "#b87a4e",
        "#6e3428",
        _PLUMP,
        _OVAL,
        _BUTTON,
        _features("#6a4a1c", "#381c1a", 8, (22, 20))._replace(brow_arch=11, lashes=True),
        (_freckles,),
        1.02,
    ),
)
