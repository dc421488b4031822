"""Eyes and mouths, from a character's features and the few numbers of an expression."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.ui.art.theme import GOLD, INK, mix
from game.ui.figures.likeness import Features, Likeness
from game.ui.figures.pen_marks import Art, Mark, brush, dot, line, mirrored, moved, oval, solid, spin, tapered

_WHITE = "#fffdf6"
_THROAT = "#4a1230"
_TONGUE = "#f0708a"
_ACROSS = [-math.cos(math.pi * step / 12) for step in range(13)]  # from -1 to 1, most densely spaced at the ends
_ROUND = [spin(step * 20) for step in range(18)]

Curve = Callable[[float], float]


class EyeShape(NamedTuple):
    lid: float = 0  # the share of the eye that the upper lid covers; a negative value undoes a droop
    squint: float = 0  # the share that the cheek covers
    frown: float = 0  # 1 is angry and -1 is sad
    lift: float = 0  # how far the brows are raised
    cock: float = 0  # how much higher the right brow is
    size: float = 1
    pupil: float = 1
    shut: str = ""  # "calm", "happy" or "tight"
    wink: bool = False  # whether only the left eye is shut


class MouthShape(NamedTuple):
    width: float = 1
    smile: float = 0  # how far the corners rise
    gape: float = 0
    skew: float = 0  # how much higher the right corner is
    wobble: float = 0
    clenched: bool = False

    def speaking(self, opening: int) -> "MouthShape":
        """The same expression with the mouth at an `opening` from 0 to 2. A mouth that was wide open opens wider."""
        widest = max(self.gape, 27)
        gape, width = ((0, 0.9), (widest * 0.45, 0.9), (widest, 0.8))[opening]
        return MouthShape(max(self.width, 0.85) * width, self.smile * 0.7, gape, self.skew * 0.5)


def eyes(who: Likeness, shape: EyeShape, gaze: tuple[float, float], blinking: bool) -> Art:
    x, y = who.features.eye
    art: Art = []
    for side in (-1, 1):
        shut = "" if shape.wink and side > 0 else shape.shut
        if shut or blinking:
            eye = _shut_eye(who.features, shut or "calm")
        else:
            eye = _open_eye(who, shape, complex(gaze[0] * side, gaze[1]), side)
        one = moved(eye, x, y, angle=-who.features.slant) + moved(_brow(who.features, shape, side), x, y)
        art += one if side > 0 else mirrored(one)
    return art


def _brow(features: Features, shape: EyeShape, side: int) -> Art:
    rx, ry = features.eye_size
    cock = shape.cock if side > 0 else -shape.cock / 3
    level = -ry * shape.size - 9 - features.brow_width / 3 - shape.lift - cock * 0.7
    arch = features.brow_arch * (1 - 1.2 * abs(shape.frown)) + cock * 0.5
    frown = shape.frown * 10
    spine = [complex(3 + (rx + 5) * t, level - arch * (0.7 - t * t) - frown * (t - 0.2)) for t in _ACROSS]
    head = dot(spine[0].real, spine[0].imag, features.brow_width * 0.45, features.brow)
    return tapered(spine, features.brow, features.brow_width, blunt=0.95) + head


def _shut_eye(features: Features, how: str) -> Art:
    rx, ry = features.eye_size
    if how == "tight":
        return line(f"M{rx * 0.8} -11 L{-rx * 0.7} 3 L{rx * 0.9} 10", INK, 6)
    ends, middle = (7, -ry * 0.9) if how == "happy" else (3, ry * 0.95)
    lid = f"M{-rx} {ends} Q0 {middle} {rx} {ends}"
    art: Art = []
    if features.eyeshadow and how == "calm":
        art += solid(f"{lid} C{rx} {-ry * 1.1} {-rx} {-ry * 1.1} {-rx} {ends}Z", features.eyeshadow, 0, 0)
    art += line(lid, INK, 5.5)
    return art + _lashes(complex(rx, ends)) if features.lashes else art


def _lashes(corner: complex) -> Art:
    return moved(solid("M-6 -3 Q4 -3 11 -12 Q10 1 -1 4Z", INK, 0, 1.5), corner.real, corner.imag)


def _open_eye(who: Likeness, shape: EyeShape, gaze: complex, side: int) -> Art:
    features = who.features
    rx = features.eye_size[0] * (1 + shape.size) / 2
    ry = features.eye_size[1] * shape.size
    lid = min(0.6, max(0, features.droop + shape.lid - (shape.cock / 90 if side > 0 else 0)))
    lid *= 1 + 0.6 * min(0, gaze.imag)  # lids rise with the eyes

    def rim(t: float) -> float:
        return ry * math.sqrt(max(0, 1 - t * t))

    def top(t: float) -> float:
        edge = ry * (2 * lid - 1 - 0.36 * shape.frown * t + 0.16 * t * t - 0.06)
        return min(rim(t), max(-rim(t), edge)) if lid else -rim(t)

    def bottom(t: float) -> float:
        return max(top(t), min(rim(t), ry * (1 - 2 * shape.squint + 0.18 * t * t)))

    def within(centre: complex, radius: float, colour: str) -> Mark:
        points = []
        for point in (centre + way * radius for way in _ROUND):
            t = max(-1, min(1, point.real / rx))
            points.append(complex(t * rx, max(top(t), min(bottom(t), point.imag))))
        return Mark(points, fill=colour)

    seen = [t for t in _ACROSS if bottom(t) > top(t)]
    span = _ACROSS[_ACROSS.index(seen[0]) - 1 : _ACROSS.index(seen[-1]) + 2]
    upper = [complex(t * rx, top(t)) for t in span]
    lower = [complex(t * rx, bottom(t)) for t in span]
    art: Art = []
    if lid > 0.1 or features.eyeshadow:
        paint = features.eyeshadow or mix(who.skin, "#5a2438", 0.2)
        height = 1.2 if features.eyeshadow else 1
        art.append(Mark([complex(t * rx, -rim(t) * height) for t in _ACROSS] + upper[::-1], fill=paint))
    art.append(Mark(upper + lower[::-1], fill=_WHITE))
    radius = min(rx, ry) * 0.69 * shape.pupil
    centre = complex(gaze.real * rx * 0.44, gaze.imag * ry * 0.42 + ry * (lid - shape.squint) * 0.4)
    art += [within(centre, radius, features.iris), within(centre, radius * 0.6, INK)]
    art.append(within(centre + radius * complex(0.38 * side, -0.3), radius * 0.27, "#ffffff"))
    art += [Mark(lower, ink=INK, pen=2.8), Mark(upper, ink=INK, pen=6 if features.lashes else 5)]
    return art + _lashes(upper[-2]) if features.lashes else art


def mouth(who: Likeness, shape: MouthShape) -> Art:
    features = who.features
    half = features.mouth_width * shape.width

    def seam(t: float) -> float:
        return shape.smile * (0.45 - t * t) - shape.skew * t * (1 + t) / 2 + shape.wobble * math.cos(t * 9)

    art = _open_mouth(features, shape, half, seam) if shape.gape else _shut_mouth(features, half, seam)
    crease = mix(who.skin, INK, 0.55)
    for side in (-1, 1):
        if shape.smile + (shape.skew if side > 0 else 0) >= 9:
            x = side * (half + 2)
            y = seam(side)
            art += brush(f"M{x - side * 6} {y - 7} Q{x + side * 3} {y - 5} {x + side * 5} {y + 5}", crease, 4)
    if shape.gape < 16 and not features.lipstick:
        y = seam(0) + shape.gape + 12
        art += brush(f"M-10 {y} Q0 {y + 4} 10 {y}", mix(who.skin, INK, 0.3), 4)
    return moved(art, 0, features.mouth_y)


def _along(half: float, curve: Curve, reach: float = 1, middle: float = 0) -> list[complex]:
    return [complex((t := middle + step * reach) * half, curve(t)) for step in _ACROSS]


def _shut_mouth(features: Features, half: float, seam: Curve) -> Art:
    art: Art = []
    if features.lipstick:
        bow = _along(half, lambda t: seam(t) - 11 * (1 - t * t) + (4 if abs(t) < 0.1 else 0), 0.95)
        under = _along(half, lambda t: seam(t) + 14 * (1 - t * t), 0.95)
        art = [Mark(bow + under[::-1], fill=features.lipstick), *oval(4, seam(0) + 7, 6, 2.2, "#ffffff70")]
    if features.teeth == "buck":
        y = seam(0)
        art = solid(f"M-9 {y} L-8 {y + 10} L8 {y + 10} L9 {y}", _WHITE, 0, 2.8) + line(f"M0 {y} L0 {y + 9}", INK, 2)
    return [*art, Mark(_along(half, seam), ink=INK, pen=3.6 if features.lipstick else 5)]


def _open_mouth(features: Features, shape: MouthShape, half: float, seam: Curve) -> Art:
    upper_share = 0.08 if shape.smile > 4 else 0.36

    def top(t: float) -> float:
        return seam(t) - shape.gape * upper_share * math.pow(1 - t * t, 0.4)

    def bottom(t: float) -> float:
        return seam(t) + shape.gape * (1 - upper_share) * math.pow(1 - t * t, 0.45)

    outline = _along(half, top) + _along(half, bottom)[::-1]
    art = [Mark(outline, ink=features.lipstick, pen=13)] if features.lipstick else []
    art.append(Mark(outline, fill=_WHITE if shape.clenched else _THROAT))
    if shape.clenched:
        art += [
            Mark([complex(t * half, top(t)), complex(t * half, bottom(t))], ink="#b9aec4", pen=2.5)
            for t in (-0.5, 0, 0.5)
        ]
    else:
        if shape.gape > 18:
            hump = _along(half, lambda t: min(bottom(t), bottom(0) - shape.gape * (0.36 - 0.7 * t * t)), 0.7)
            art.append(Mark(hump + _along(half, bottom, 0.7)[::-1], fill=_TONGUE))
        depth = min(11, shape.gape * 0.55)

        def teeth(reach: float, middle: float, colour: str) -> Mark:
            edge = _along(half, lambda t: min(bottom(t), top(t) + depth), reach, middle)
            return Mark(_along(half, top, reach, middle) + edge[::-1], fill=colour)

        art.append(teeth(0.45 if features.teeth == "buck" else 0.88, 0, _WHITE))
        if features.teeth == "gold":
            art.append(teeth(0.14, 0.42, GOLD))
        elif features.teeth != "even":
            art.append(teeth(0.045, 0, _THROAT))
    return [*art, Mark(outline, ink=INK, pen=3 if features.lipstick else 4.5)]
