"""The card backs: the default one, and those that stars unlock."""

from typing import NamedTuple

from game.ui.art import emblems
from game.ui.art.svg import dot, line, oval, path, place, rect
from game.ui.art.theme import CREAM, GOLD, INK, mix


class Back(NamedTuple):
    field: str
    trim: str
    art: str


_SPOTS = [(x + 8 * (row % 2), 17 + row * 10.6) for row in range(11) for x in range(18, 83 - 8 * (row % 2), 16)]


def _lattice(colour: str) -> str:
    return path("".join(f"M{x} {y - 6} l4.5 6 l-4.5 6 l-4.5 -6Z" for x, y in _SPOTS), colour)


def _dots(colour: str, radius: float) -> str:
    return "".join(dot(x, y, radius, colour) for x, y in _SPOTS)


def _medal(ground: str, metal: str, jewel: str) -> str:
    return dot(50, 70, 25, ground, metal, 2.5) + place(emblems.crown(metal, jewel), 50, 71, 0.33)


_LANTERN = (
    dot(50, 70, 31, "#8a2468")
    + line("M50 10 V48 M50 92 V112", GOLD, 2.5)
    + oval(50, 70, 23, 20, "#ff7a4a")
    + oval(50, 70, 11, 20, "#ffd24a")
    + rect(40, 46, 20, 7, INK, 2)
    + rect(40, 87, 20, 7, INK, 2)
)
_HORSE = (
    dot(50, 70, 33, CREAM, GOLD, 2.5)
    + path(
        "M31 90 V72 Q31 64 40 64 H52 L58 48 L61 44 L63 49 L74 59 L70 64 L65 61 L66 90 H58 L56 78 H41 L39 90Z", "#d8382c"
    )
    + path("M43 64 H53 Q53 74 48 74 Q43 74 43 64Z", GOLD)
    + line("M56 58 L65 68", CREAM, 2)
)
_AURORA = (
    _dots("#ffffff50", 0.9)
    + path("M10 62 Q30 26 50 44 T90 24 V50 Q70 82 50 66 T10 88Z", "#4fe0b0a0")
    + path("M10 88 Q30 56 50 66 T90 50 V62 Q70 92 50 78 T10 98Z", "#b07bffa0")
    + path("M10 130 V116 L20 98 L28 114 L38 94 L50 118 L62 100 L70 114 L80 96 L90 116 V130Z", "#061024")
)
_ROUNDEL = (
    _lattice("#3458c4")
    + dot(50, 70, 23, CREAM, "#e0303c", 10)
    + rect(14, 63, 72, 14, INK, 2)
    + line("M26 70 H74", CREAM, 3)
)
_TARTAN = (
    line(
        "".join(f"M{x} 15 V125" for x in (24, 50, 76)) + "".join(f"M15 {y} H85" for y in (28, 56, 84, 112)),
        "#0c204880",
        10,
    )
    + line("".join(f"M{x} 10 V130" for x in (37, 63)) + "".join(f"M10 {y} H90" for y in (42, 70, 98)), "#ffd24ab0", 1.5)
    + _medal("#0c3024", CREAM, "#0c3024")
)
_RAYS = "".join(place(path("M0 -26 L-5 -39 H5Z", "#fff0b0"), 50, 70, 1, angle) for angle in range(0, 360, 30))

BACKS = {
    "": Back("#b3243a", "#e9a24a", _lattice("#d9485a") + _medal(INK, GOLD, INK)),
    "lantern": Back("#5a1c5c", "#ff9a5a", _dots("#8a3480", 2.6) + _LANTERN),
    "dala": Back("#1c64b0", GOLD, _dots("#ffd24a90", 2) + _HORSE),
    "aurora": Back("#12285c", "#7fe0d0", _AURORA),
    "roundel": Back("#1c389c", CREAM, _ROUNDEL),
    "tartan": Back("#1c6c48", "#ffd24a", _TARTAN),
    "gold": Back("#d89a20", "#fff0b0", _lattice(mix(GOLD, "#d89a20", 0.3)) + _RAYS + _medal("#5b3cc4", GOLD, INK)),
}
USUAL_BACK = BACKS[""]


def back_named(name: str) -> Back:
    return BACKS.get(name, USUAL_BACK)


def design_of(back: Back) -> str:
    return rect(5, 5, 90, 130, back.field, 6) + rect(9, 9, 82, 122, "none", 4, back.trim, 1) + back.art
