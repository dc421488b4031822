"""Torso, arms and legs, from a character's build and outfit."""

import cmath
import math

from game.ui.art.theme import CREAM, INK, mix
from game.ui.figures.lighting import shaded
from game.ui.figures.likeness import Build, Likeness
from game.ui.figures.pen_marks import PEN, Art, Mark, bent, brush, line, moved, oval, solid, spin, svg_points

HIP = 330j  # the point about which a kneeling figure bows
FLOOR = 520
_HEM = 430  # the torso's bottom y, low enough that it stays hidden in the highest jump
_WIDEST_HIPS = 124
_TURN = 20
_FAR_SHOULDER = 6  # how far the far shoulder moves inwards when the body turns


def shoulder(build: Build, far: bool) -> complex:
    """The position of the shoulder joint on the right."""
    return complex(build.shoulder - (_FAR_SHOULDER if far else 0), build.height)


def _collarbone(build: Build) -> complex:
    return complex(build.neck, build.height - build.slope)


def _side(build: Build, far: bool, hem: float) -> list[complex]:
    """The outline of the torso's right side, from the neck down. The arm supplies the curve of the shoulder."""
    joint = shoulder(build, far)
    neck = _collarbone(build)
    up = (joint - neck) / abs(joint - neck) * -1j * build.arm
    pit = joint + build.arm * (0.3 + 0.7j)
    waist = min(build.waist, _WIDEST_HIPS) if hem < _HEM else build.waist
    return [neck + up, joint + up, joint + build.arm * 0.3 + up / 2, pit, waist + 4 + 280j, complex(waist, hem)]


def _hemmed(art: Art, hem: float) -> Art:
    above = [mark for mark in art if min(point.imag for point in mark.points) < hem - 10]
    return bent(above, lambda point: complex(point.real, min(point.imag, hem + 10)))


def torso(who: Likeness, turned: bool, kneeling: bool) -> Art:
    build = who.build
    outfit = who.outfit
    hem = HIP.imag + 6 if kneeling else _HEM
    left = [-point.conjugate() for point in _side(build, False, hem)]
    right = _side(build, turned, hem)
    outline = (
        f"M{svg_points(left[5])} Q{svg_points(left[4], left[3])} Q{svg_points(left[2], left[1])} L{svg_points(left[0])}"
    )
    outline += f" L{svg_points(right[0])} L{svg_points(right[1])} Q{svg_points(*right[2:4])} Q{svg_points(*right[4:])}"
    if kneeling:
        outline += f" Q0 {hem + 34} {svg_points(left[5])}"
    base = _collarbone(build).imag - build.arm + 8
    neck = build.neck
    front = solid(f"M{neck} 50 L{neck} {base} Q0 {base + 32} {-neck} {base} L{-neck} 50", shaded(who.skin), 0)
    front += _hemmed(outfit.front, hem) if kneeling else outfit.front

    def turn(point: complex) -> complex:
        chest = min(1, max(0.45, (point.imag - 70) / 130))  # the chest sticks out further than the neck
        return point + _TURN * chest * max(0, 1 - (point.real / (build.shoulder - build.arm / 2)) ** 2)

    return solid(outline, outfit.cloth, 26) + (bent(front, turn) if turned else front)


def _from_bone(point: complex, start: complex, end: complex) -> float:
    share = max(0, min(1, ((point - start) / (end - start)).real))
    return abs(point - start - (end - start) * share)


def _arc(centre: complex, start: complex, degrees: float) -> list[complex]:
    steps = max(1, round(abs(degrees) / 10))
    return [centre + start * spin(degrees * step / steps) for step in range(steps + 1)]


def _between(start: complex, end: complex) -> list[complex]:
    steps = max(2, int(abs(end - start) / 7))
    return [start + (end - start) * step / steps for step in range(1, steps)]


def _capsule(end: complex, root: float, tip: float, blunt: bool = False) -> list[complex]:
    """The clockwise outline of a limb from (0, 0) to `end`, starting at the far end."""
    aside = end / abs(end) * 1j
    far = [end - aside * tip, end + aside * tip] if blunt else _arc(end, -aside * tip, 180)
    near = _arc(0, aside * root, 180)
    return [*far, *_between(far[-1], near[0]), *near, *_between(near[-1], far[0])]


def _edge(points: list[complex], colour: str, radius: float) -> Mark:
    return Mark(points, fill=colour, ink=INK, pen=PEN, shade=radius * 0.45, hollow=True)


def _printed(who: Likeness, end: complex, shares: tuple[float, ...]) -> Art:
    art: Art = []
    for index, share in enumerate(shares):
        at = end * share + end / abs(end) * (7j if index % 2 else -7j)
        art += moved(list(who.outfit.motif), at.real, at.imag, 1, index * 110)
    return art


def _elbow_radius(build: Build) -> float:
    return build.arm * 0.9


def upper_arm(who: Likeness, joint: complex, elbow: complex) -> Art:
    """An upper arm with its shoulder at (0, 0). It has no outline where it joins the torso."""
    build = who.build
    colour = who.outfit.sleeve
    end = elbow - joint
    root = build.arm
    tip = _elbow_radius(build)
    neck = _collarbone(build) - joint
    points = _capsule(end, root, tip)
    hidden = [
        index
        for index, point in enumerate(points)
        if abs(point) < root * 1.3 and _from_bone(point, 0, neck) < root - 0.2
    ]
    seen = points[hidden[-1] + 1 :] + points[: hidden[0]]
    return [Mark(seen, fill=colour), _edge(seen, colour, root), *_printed(who, end, (0.1, 0.42, 0.72))]


def _bend(to_shoulder: complex, end: complex, radii: tuple[float, float], colour: str) -> Art:
    """A sleeve from the elbow. Its outer edge overlaps the upper arm, so that outline and shading are continuous."""
    root, tip = radii
    along = -to_shoulder / abs(to_shoulder)
    way = end / abs(end)
    angle = math.degrees(cmath.phase(way / along))
    outer = -1j if angle > 0 else 1j
    start = along * (outer * root * 1.02 - root * 0.9)
    corner = _arc(0, along * outer * root, angle)
    cuff = [end + way * outer * tip, end - way * outer * tip]
    crook = way * (min(abs(end) - 1, root * min(0.7, abs(angle) / 90)) - outer * root * 0.96)
    points = [start, *_between(start, corner[0]), *corner, *_between(corner[-1], cuff[0]), *cuff]
    points += [*_between(cuff[1], crook), crook]
    flesh = [*_arc(0, along * outer * (root - 2), angle), *cuff, crook]
    return [Mark(flesh, fill=colour), _edge(points, colour, root)]


def _band(at: complex, way: complex, length: float, radius: float, colour: str) -> Art:
    steps = (
        f"M{-length} {-radius} L2 {-radius} Q9 0 2 {radius} L{-length} {radius} Q{6 - length} 0 {-length} {-radius}Z"
    )
    return bent(solid(steps, colour, 5, 4.2), lambda point: point * way + at)


def forearm(who: Likeness, to_shoulder: complex, to_wrist: complex, hand: float) -> Art:
    """A forearm with its elbow at (0, 0). The cuff covers the heel of the hand."""
    outfit = who.outfit
    elbow = _elbow_radius(who.build)
    wrist = 15.5 * hand + 2
    way = to_wrist / abs(to_wrist)
    if not outfit.bare_forearms:
        art = _bend(to_shoulder, to_wrist, (elbow, wrist + 1), outfit.sleeve) + _printed(who, to_wrist, (0.08, 0.5))
        return art + _band(to_wrist, way, 15, wrist + 2, outfit.cuff)
    roll = way * elbow * 1.05
    aside = way * 1j
    near = (roll - way * 8, elbow - 4)
    far = (to_wrist, wrist - 2)
    skin = [near[0] - aside * near[1], far[0] - aside * far[1], far[0] + aside * far[1], near[0] + aside * near[1]]
    art = solid(f"M{svg_points(skin[0])} " + " ".join(f"L{svg_points(point)}" for point in skin[1:]), who.skin, 9)
    art += _bend(to_shoulder, roll, (elbow, elbow), outfit.sleeve)
    art += _band(roll, way, 15, elbow + 3, mix(outfit.sleeve, CREAM, 0.35))
    return art + _band(to_wrist, way, 8, wrist, outfit.cuff)


def legs(who: Likeness) -> Art:
    """Legs kneeling on both knees, facing right."""
    outfit = who.outfit
    hips = min(who.build.waist, _WIDEST_HIPS)
    shoe = solid("M-124 -60 Q-160 -80 -184 -66 Q-200 -30 -190 -2 Q-170 6 -140 0 Q-146 -16 -120 -22Z", outfit.shoes, 8)
    shoe += line("M-180 -62 Q-192 -32 -184 -5", CREAM, 6)
    seat = -hips * 0.72
    leg = (
        f"M{seat} -236 Q{seat - 26} -160 -26 -70 Q-80 -78 -134 -66 L-132 -16 Q-50 0 36 0 Q78 -2 74 -48 Q70 -130 50 -210"
    )
    art = oval(-30, FLOOR - 4, 220, 18, "#0a061e50")
    for x, lift, cloth in ((hips * 0.3 + 4, 12, shaded(outfit.trousers)), (-hips * 0.2, 0, outfit.trousers)):
        art += moved(shoe + solid(leg, cloth, 16) + brush("M-30 -71 Q-6 -68 10 -56", INK, 5), x, FLOOR - lift)
    return art
