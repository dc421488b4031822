"""The guests' hats. Most take their colours from the outfit."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.ui.art.theme import CREAM, GOLD, INK, mix
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, moved, oval, paired, patch, puffs, solid, symmetrical

_STRAW = "#d8a458"
_LEAF = "#48b070"


class Fit(Enum):
    ON_THE_HAIR = auto()
    OVER_THE_HAIR = auto()  # presses the hair down
    TURBAN = auto()  # replaces the hair, and does not jump when its wearer does
    HEADSCARF = auto()  # as a turban, but it also covers the ears and the neck


class Fitting(NamedTuple):
    colour: str
    trim: str
    top: float  # the y of the top of the hair

    @property
    def dark(self) -> str:
        return mix(self.colour, INK, 0.3)


class Hat(NamedTuple):
    draw: Callable[[Fitting], Art]
    fit: Fit


def _no_hat(fitting: Fitting) -> Art:
    return []


def _cap(fitting: Fitting) -> Art:
    art = oval(0, -146, 11, 7, fitting.trim, 4)
    art += symmetrical("M0 -144 C62 -144 96 -112 94 -56 Q50 -76 0 -76", fitting.colour, 13)
    art += paired(brush("M14 -140 Q52 -124 58 -80", fitting.dark, 4))
    spade = "M0 -130 Q22 -112 15 -103 Q9 -98 3 -104 L6 -94 L-6 -94 L-3 -104 Q-9 -98 -15 -103 Q-22 -112 0 -130Z"
    peak = "M-92 -58 Q-50 -92 14 -88 Q84 -86 136 -54 Q128 -40 100 -46 Q50 -68 4 -66 Q-50 -66 -92 -58Z"
    return art + patch(spade, fitting.trim) + solid(peak, fitting.trim, 6)


def _trilby(fitting: Fitting) -> Art:
    art = symmetrical("M0 -152 Q22 -152 40 -166 Q74 -160 84 -80 L0 -76", fitting.colour, 14)
    art += paired(brush("M30 -150 Q42 -136 40 -120", fitting.dark, 5))
    art += symmetrical("M0 -104 Q44 -104 80 -112 L85 -80 L0 -76", fitting.trim, 0, 4)
    feather = solid("M0 0 Q-16 -34 8 -60 Q22 -28 0 0Z", "#f0564c", 0, 3.5) + line("M0 0 Q2 -24 6 -40", INK, 2)
    brim = symmetrical("M0 -84 Q60 -84 92 -90 Q126 -92 124 -76 Q112 -58 70 -60 Q34 -56 0 -56", fitting.colour, 8)
    return moved(art + moved(feather, -70, -88, 1, -22) + brim, 4, -4, 1, -4)


def _bucket_hat(fitting: Fitting) -> Art:
    art = symmetrical("M0 -148 Q50 -148 70 -138 Q84 -116 88 -82 L0 -82", fitting.colour, 13)
    art += symmetrical("M0 -112 Q46 -112 83 -104 L88 -82 L0 -86", fitting.trim, 0, 4)
    art += symmetrical("M0 -94 Q50 -94 89 -85 Q112 -66 124 -38 Q104 -34 84 -48 Q46 -64 0 -63", fitting.colour, 9)
    return art + paired(brush("M4 -78 Q60 -78 104 -54", fitting.dark, 3.5) + dot(44, -126, 3.5, fitting.dark))


def _cowboy_hat(fitting: Fitting) -> Art:
    art = symmetrical("M0 -160 Q16 -160 32 -178 Q70 -176 78 -84 L0 -78", _STRAW, 14)
    art += brush("M0 -154 L0 -122", mix(_STRAW, INK, 0.3), 6)
    art += symmetrical("M0 -102 Q42 -102 75 -110 L79 -82 L0 -76", fitting.colour, 0, 4) + dot(0, -94, 9, GOLD, 3)
    brim = "M0 -80 Q66 -80 98 -94 Q126 -108 134 -128 Q160 -104 138 -76 Q104 -50 0 -56"
    return art + symmetrical(brim, _STRAW, 9) + paired(brush("M60 -68 Q116 -72 138 -100", "#a8743a", 3.5))


def _flowers(fitting: Fitting) -> Art:
    petals = puffs([(0, -13), (12, -4), (8, 11), (-8, 11), (-12, -4), (0, -13)], 0.95)
    leaf = solid("M0 0 Q14 -16 34 -6 Q20 12 0 0Z", _LEAF, 0, 3.4)
    art = cord("M-86 -58 Q-50 -100 0 -100 Q50 -100 86 -58", _LEAF, 5)
    art += paired(moved(leaf, 84, -62, 1, 24) + moved(leaf, 54, -98, 1, -40) + moved(leaf, 12, -108, 1, -56))
    for x, y, size, colour in ((80, -64, 1, "#ff9fc0"), (44, -94, 1.2, fitting.colour)):
        art += paired(moved(solid(petals, colour, 0, 3.4) + dot(0, 0, 7, "#ffe08a", 2.5), x, y, size, x))
    return art + moved(solid(petals, "#fff6f2", 0, 3.4) + dot(0, 0, 7, "#f5a020", 2.5), 0, -104, 1.35)


def _headphones(fitting: Fitting) -> Art:
    top = fitting.top - 2
    arch = f"M-100 -10 C-108 -80 -64 {top} 0 {top} C64 {top} 108 -80 100 -10"
    cup = solid("M98 -26 Q126 -22 126 8 Q126 38 98 42Z", fitting.colour, 7, 4.5) + brush(
        "M114 -6 L114 22", fitting.trim, 6
    )
    return cord(arch, fitting.colour, 11) + paired(cup + oval(92, 8, 13, 39, "#4a4468", 4.5))


def _party_hat(fitting: Fitting) -> Art:
    cone = solid("M-36 0 L0 -84 L36 0 Q0 14 -36 0Z", fitting.colour, 9, 4.5)
    cone += patch("M-24 -24 L15 -44 L20 -32 L-31 -7Z M-12 -52 L7 -62 L10 -54 L-17 -41Z", fitting.trim)
    frill = puffs([(40, -2), (24, 7), (8, 10), (-8, 10), (-24, 7), (-40, -2), (-14, -3), (14, -3), (40, -2)], 0.4)
    art = cone + solid(frill, CREAM, 0, 3.5) + dot(0, -85, 11, GOLD, 4)
    return moved(art, 24, max(-104, fitting.top + 8), 0.9, 17)


def _visor(fitting: Fitting) -> Art:
    band = symmetrical("M0 -100 Q52 -100 86 -78 Q94 -66 90 -54 Q50 -78 0 -78", fitting.colour, 0, 4.5)
    peak = symmetrical("M0 -82 Q50 -82 88 -60 Q104 -48 106 -36 Q56 -56 0 -52", "#38c880", 7, 4.5)
    return band + peak + brush("M14 -70 Q44 -70 66 -60", "#c8ffe0", 5)


def _pirate_hat(fitting: Fitting) -> Art:
    outline = "M0 -176 C50 -176 60 -132 92 -120 Q120 -112 142 -122 Q140 -70 96 -56 Q50 -72 0 -68"
    edge = paired(line("M0 -163 C42 -163 52 -122 88 -108 Q110 -102 127 -106", fitting.colour, 7))
    bones = line("M-26 -112 L26 -86 M26 -112 L-26 -86", CREAM, 6)
    skull = symmetrical("M0 -140 C24 -140 24 -114 11 -109 L10 -100 L0 -100", CREAM, 0, 3) + paired(
        dot(7, -121, 4.5, INK)
    )
    return symmetrical(outline, "#74483a", 12) + edge + bones + skull


def _headscarf(fitting: Fitting) -> Art:
    """The part that frames the face. `scarf_behind_the_face` is the rest."""
    band = symmetrical("M0 -96 Q56 -96 74 -46 Q40 -68 0 -68", fitting.trim, 0, 4)
    frame = "M0 -126 C68 -126 106 -80 106 -6 C106 70 70 128 0 134 L0 106 C46 106 78 62 78 0 Q76 -66 0 -90"
    half = patch(f"{frame}Z", fitting.colour)
    rim = symmetrical("M0 -126 C68 -126 106 -80 106 -6 C106 70 70 128 0 134", fitting.colour, 11)[0]
    opening = paired(line("M0 106 C46 106 78 62 78 0 Q76 -66 0 -90", INK, 4.5))
    folds = paired(brush("M22 -106 Q78 -88 91 -24 M92 20 Q84 84 40 112", fitting.dark, 4))
    seams = line("M0 -124 L0 -91 M0 107 L0 132", fitting.colour, 3)
    return [*band, *paired(half), *seams, rim._replace(hollow=True), *opening, *folds, *dot(72, 84, 7, GOLD, 3)]


def scarf_behind_the_face(fitting: Fitting) -> Art:
    """The part of a headscarf that is draped over the neck and shoulders."""
    drape = solid("M-76 70 Q-88 120 -70 150 Q-30 196 22 198 Q66 170 74 140 Q86 110 76 70Z", fitting.colour, 11)
    return drape + brush("M-62 132 Q-10 170 56 138 M-40 164 Q0 186 40 168", fitting.dark, 4.5)


def _turban(fitting: Fitting) -> Art:
    art = symmetrical("M0 -110 L40 -100 L34 -62 Q16 -68 0 -68", fitting.trim, 0, 4)
    left = "M-86 10 C-116 -30 -112 -96 -66 -134 Q-30 -162 8 -164 L40 -130 Q-10 -76 -44 -56 Q-74 -36 -86 10Z"
    right = "M86 10 C116 -30 112 -96 66 -134 Q30 -166 -6 -164 Q-30 -156 -44 -142 Q-6 -84 44 -56 Q74 -36 86 10Z"
    art += solid(left, fitting.colour, 11)
    art += brush("M-92 -22 Q-76 -68 -22 -98 M-98 -54 Q-80 -96 -34 -118", fitting.dark, 4.5)
    folds = "M92 -22 Q76 -62 36 -80 Q-4 -108 -24 -142 M98 -54 Q76 -88 44 -104 Q12 -124 -2 -150 M84 -98 Q50 -120 26 -148"
    return art + solid(right, fitting.colour, 8) + brush(folds, fitting.dark, 4.5)


# In the order of the names in assets/text/looks.toml.
HATS = (
    Hat(_no_hat, Fit.ON_THE_HAIR),
    Hat(_cap, Fit.OVER_THE_HAIR),
    Hat(_trilby, Fit.OVER_THE_HAIR),
    Hat(_bucket_hat, Fit.OVER_THE_HAIR),
    Hat(_cowboy_hat, Fit.OVER_THE_HAIR),
    Hat(_flowers, Fit.ON_THE_HAIR),
    Hat(_headphones, Fit.ON_THE_HAIR),
    Hat(_party_hat, Fit.ON_THE_HAIR),
    Hat(_visor, Fit.ON_THE_HAIR),
    Hat(_pirate_hat, Fit.OVER_THE_HAIR),
    Hat(_headscarf, Fit.HEADSCARF),
    Hat(_turban, Fit.TURBAN),
)
