"""Hands. The wrist is at (0, 0), the fingers run to the right, and the thumb is uppermost."""

from collections.abc import Callable

from game.ui.art.theme import INK, mix
from game.ui.figures.pen_marks import Art, brush, oval, solid, svg_points

_PEN = 4.2
_WRIST = "M0 -15 "
_HEEL = " Q16 28 0 15 C-17 13 -17 -13 0 -15Z"


def _finger(root: complex, tip: complex, bend: float = 0, width: float = 7.8) -> str:
    """Path commands for a finger's outline, from the root to the tip and back. A positive bend is towards the thumb."""
    way = (tip - root) / abs(tip - root)
    knuckle = (root + tip) / 2 - way * 1j * bend
    first = (knuckle - root) / abs(knuckle - root)
    last = (tip - knuckle) / abs(tip - knuckle)
    at_root, at_knuckle, at_tip = (-1j * width * heading for heading in (first, way * 1.08, last * 0.94))
    nail = tip + last * width * 1.3
    out = f" L{svg_points(root + at_root)} Q{svg_points(knuckle + at_knuckle, tip + at_tip)}"
    end = f" C{svg_points(nail + at_tip, nail - at_tip, tip - at_tip)}"
    return f"{out}{end} Q{svg_points(knuckle - at_knuckle, root - at_root)}"


def _hand(skin: str, *outline: str) -> Art:
    return solid(_WRIST + "".join(outline) + _HEEL, skin, 5, _PEN)


def _over(skin: str, root: complex, tip: complex, bend: float = 0, width: float = 8) -> Art:
    """A finger that lies across the rest of the hand."""
    return solid("M" + _finger(root, tip, bend, width)[2:], skin, 0, 3.6)


def _crease(skin: str, steps: str) -> Art:
    return brush(steps, mix(skin, INK, 0.42), 3.4)


def _spread(skin: str) -> Art:
    thumb = _finger(19 - 19j, 35 - 47j, -5, 8.6) + " Q34 -20 42 -25"
    fingers = _finger(47 - 17j, 80 - 33j, 2) + _finger(52 - 3j, 91 - 8j, 1)
    return _hand(skin, thumb, fingers, _finger(50 + 11j, 86 + 18j, -1), _finger(42 + 22j, 68 + 40j, -2, 7.2))


def _open(skin: str) -> Art:
    return _spread(skin) + _crease(skin, "M30 -15 Q27 0 10 1 M42 -8 Q37 4 38 16")


def _flat(skin: str) -> Art:
    thumb = _finger(20 - 18j, 44 - 36j, -3, 8.4) + " L42 -23"
    fingers = _finger(48 - 16j, 79 - 16j, 4) + _finger(52 - 2j, 86 + 0j, 3)
    return _hand(skin, thumb, fingers, _finger(50 + 11j, 81 + 15j, 2), _finger(43 + 22j, 67 + 29j, 1, 7))


def _grip(skin: str) -> Art:
    """A gripping hand seen from the back, with the thumb behind what it holds."""
    fingers = _finger(38 - 19j, 64 - 21j, 6) + _finger(43 - 5j, 71 - 5j, 5)
    return _hand(skin, "Q14 -24 26 -25", fingers, _finger(43 + 8j, 68 + 10j, 4), _finger(38 + 20j, 57 + 24j, 2, 7))


def _curled(skin: str, first: int) -> Art:
    """The fingers from `first` on, folded into the palm."""
    rows = ((58 - 17j, 40 - 15j), (61 - 3j, 38 - 2j), (59 + 11j, 38 + 10j), (53 + 23j, 38 + 21j))
    art: Art = []
    for knuckle, tip in reversed(rows[first:]):
        middle = (knuckle + tip) / 2
        art += oval(middle.real, middle.imag, abs(knuckle - tip) / 2 + 6, 8.2, skin, 3.6)
    return art


def _fist(skin: str) -> Art:
    art = _hand(skin, "Q14 -29 44 -25 L56 14 L44 28") + _curled(skin, 0)
    return art + _over(skin, 16 - 17j, 36 + 1j, 11, 8.6)


def _point(skin: str) -> Art:
    art = _hand(skin, "Q18 -28 40 -26", _finger(48 - 18j, 98 - 20j, 1, 8.4), " L56 14 L44 28")
    return art + _curled(skin, 1) + _over(skin, 18 - 14j, 45 - 4j, 8, 8.6)


def _ell(skin: str) -> Art:
    thumb = _finger(20 - 20j, 22 - 58j, -3, 9) + " Q32 -26 42 -26"
    return _hand(skin, thumb, _finger(48 - 18j, 98 - 19j, 1, 8.4), " L56 14 L44 28") + _curled(skin, 1)


def _thumb(skin: str) -> Art:
    return _hand(skin, _finger(24 - 22j, 26 - 57j, -7, 9.6), " L50 -22 L56 14 L44 28") + _curled(skin, 0)


def _vee(skin: str) -> Art:
    fingers = _finger(46 - 16j, 88 - 33j) + _finger(50 - 2j, 96 + 5j)
    art = _hand(skin, "Q16 -26 34 -23", fingers, " L54 16 L44 28")
    return art + _curled(skin, 2) + _over(skin, 16 - 13j, 38 + 4j, 9, 8.4)


def _pinch(skin: str) -> Art:
    """Thumb and forefinger meet at about (62, -38)."""
    fingers = _finger(48 - 3j, 86 - 17j, -9) + _finger(48 + 10j, 88 + 6j, -6) + _finger(42 + 22j, 74 + 30j, -4, 7)
    art = _hand(skin, _finger(18 - 18j, 50 - 42j, 8, 8.4), " Q34 -14 44 -14", fingers)
    return art + _over(skin, 42 - 10j, 64 - 36j, -15, 7.6)


def _palm(skin: str) -> Art:
    """A hand held out with the palm up."""
    thumb = _finger(20 - 14j, 42 - 35j, -7, 8.4) + " L44 -16"
    fingers = _finger(50 - 10j, 84 - 21j, -6, 7) + _finger(53 + 1j, 93 - 8j, -7, 7)
    art = _hand(skin, thumb, fingers, _finger(52 + 11j, 90 + 6j, -7, 7), _finger(44 + 20j, 76 + 20j, -5, 6.6))
    return art + _crease(skin, "M32 -9 Q27 4 12 3 M44 -4 Q38 6 38 15")


def _nails(skin: str) -> Art:
    art = _hand(skin, _finger(20 - 20j, 38 - 44j, -4, 8.6), " L50 -22 L56 14 L44 28") + _curled(skin, 0)
    for x, y in ((41, -16), (39, -3), (39, 10), (39, 22)):
        art += oval(x, y, 5.5, 4.2, "#fff3ee")
    return art


HANDS: dict[str, Callable[[str], Art]] = {
    "spread": _spread,
    "open": _open,
    "flat": _flat,
    "grip": _grip,
    "fist": _fist,
    "point": _point,
    "ell": _ell,
    "thumb": _thumb,
    "vee": _vee,
    "pinch": _pinch,
    "palm": _palm,
    "nails": _nails,
}


def hold(shape: str) -> complex:
    """The point at which a hand of that shape holds an object."""
    return 60 - 42j if shape == "pinch" else 56 + 0j
