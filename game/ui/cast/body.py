"""Torso, arms and legs, from a character's build and outfit."""

import cmath
import math

from game.ui.cast.lighting import shaded
from game.ui.cast.likeness import Build, Likeness
from game.ui.cast.marks import PEN, Art, Mark, brush, line, moved, oval, patch, solid, spin, wrapped, written
from game.ui.theme import CREAM, INK, mix

HIP = 330j  # of a kneeling figure, which bows about this point
FLOOR = 520
_TURN = 24
_FAR_SHOULDER = 12  # how much a turn foreshortens it


def shoulder(build: Build, far: bool) -> complex:
    """The joint on the right."""
    return complex(build.shoulder - (_FAR_SHOULDER if far else 0), build.height)


def _collarbone(build: Build) -> complex:
    return complex(build.neck, build.height - build.slope)


def torso(who: Likeness, turned: bool, kneeling: bool) -> Art:
    build, outfit = who.build, who.outfit
    hem = HIP.imag + 6 if kneeling else 404
    sides = []
    for side in (-1, 1):
        joint, neck = shoulder(build, turned and side > 0), _collarbone(build)
        up = (joint - neck) / abs(joint - neck) * -1j * build.arm
        waist = min(build.waist, 118) if kneeling else build.waist
        pit = joint + complex(build.arm * 0.3, build.arm * 0.7)
        points = (
            neck + up,
            joint + up,
            joint + build.arm * 0.5 + up / 2,
            pit,
            complex(waist + 4, 280),
            complex(waist, hem),
        )
        sides.append([complex(point.real * side, point.imag) for point in points])
    left, right = sides
    outline = f"M{written(left[0])} L{written(right[0])} L{written(right[1])} Q{written(*right[2:4])}"
    outline += f" Q{written(*right[4:])} Q0 {hem + (34 if kneeling else 0)} {written(left[5])}"
    outline += f" Q{written(left[4], left[3])} Q{written(left[2], left[1])}Z"
    base = _collarbone(build).imag - build.arm
    neck_art = solid(
        f"M{build.neck} 50 L{build.neck} {base + 8} Q0 {base + 40} {-build.neck} {base + 8} L{-build.neck} 50",
        shaded(who.skin),
        0,
    )
    front = outfit.front
    if kneeling:
        front = [
            mark._replace(points=[complex(p.real, min(p.imag, hem + 8)) for p in mark.points])
            for mark in front
            if min(p.imag for p in mark.points) < hem - 10
        ]
    shift = _TURN if turned else 0
    dressed = wrapped(moved(neck_art, -shift / 3) + front, shift * 0.8, build.shoulder)
    return [*outfit.back, *solid(outline, outfit.cloth, 26), *dressed]


def _from_bone(point: complex, start: complex, end: complex) -> float:
    share = max(0, min(1, ((point - start) / (end - start)).real))
    return abs(point - start - (end - start) * share)


def _limb(end: complex, radii: tuple[float, float], parent: complex, colour: str, blunt: bool = False) -> Art:
    """From (0, 0). It has no ink where it grows out of the limb that runs from there to `parent`."""
    root, tip = radii
    way = end / abs(end)
    cap = [way * spin(90 + step * 15) * root for step in range(13)]
    count = max(3, int(abs(end) / 9))
    shares = [step / count for step in range(1, count)]
    widths = [(share, root + (tip - root) * share + 2.5 * math.sin(math.pi * share)) for share in shares]
    out = [end * share - way * 1j * width for share, width in widths]
    back = [end * share + way * 1j * width for share, width in reversed(widths)]
    angles = (-90, 90) if blunt else range(-90, 91, 15)
    points = [*back, *cap, *out, *(end + way * spin(angle) * tip for angle in angles)]
    start = max(range(len(points)), key=lambda index: _from_bone(points[index], 0, parent))
    points = points[start:] + points[:start]
    hidden = [abs(point) < root * 1.5 and _from_bone(point, 0, parent) < root - 0.6 for point in points]
    if True not in hidden:
        return [Mark([*points, points[0]], False, colour, INK, PEN, root * 0.42)]
    first = hidden.index(True)
    last = len(hidden) - hidden[::-1].index(True)
    return [Mark(points[last:] + points[:first], False, colour, INK, PEN, root * 0.42)]


def _printed(who: Likeness, end: complex, shares: tuple[float, ...]) -> Art:
    art: Art = []
    for index, share in enumerate(shares):
        at = end * share + end / abs(end) * (7j if index % 2 else -7j)
        art += moved(list(who.outfit.motif), at.real, at.imag, 1, index * 110)
    return art


def _elbow_radius(build: Build) -> float:
    return build.arm * 0.9


def upper_arm(who: Likeness, joint: complex, elbow: complex) -> Art:
    """From the shoulder, which is at (0, 0)."""
    build, end = who.build, elbow - joint
    art = _limb(end, (build.arm, _elbow_radius(build)), _collarbone(build) - joint, who.outfit.sleeve)
    return art + _printed(who, end, (0.1, 0.42, 0.72))


def forearm(who: Likeness, to_shoulder: complex, to_wrist: complex, hand: float) -> Art:
    """From the elbow, which is at (0, 0). The cuff covers the heel of the hand."""
    outfit, elbow, wrist = who.outfit, _elbow_radius(who.build), 15.5 * hand + 2
    length, angle = abs(to_wrist), math.degrees(cmath.phase(to_wrist))
    if outfit.bare_forearms:
        way, roll = to_wrist / length, elbow - 2
        art = _limb(to_wrist, (elbow - 3, wrist - 2), to_shoulder, who.skin, blunt=True)
        art += _limb(way * 24, (elbow, elbow), to_shoulder, outfit.sleeve, blunt=True)
        rolled = f"M16 {-roll - 4} Q26 {-roll - 9} 36 {-roll - 3} Q42 0 36 {roll + 3} Q26 {roll + 9} 16 {roll + 4} Q22 0 16 {-roll - 4}Z"
        art += moved(solid(rolled, mix(outfit.sleeve, CREAM, 0.3), 6, 4.2), angle=angle)
        band, wrist = 9, wrist - 2
    else:
        art = _limb(to_wrist, (elbow, wrist + 1), to_shoulder, outfit.sleeve, blunt=True)
        art += _printed(who, to_wrist, (0.08, 0.5))
        band = 16
    edge = wrist + 2
    cuff = f"M{-band} {-edge} L2 {-edge} Q9 0 2 {edge} L{-band} {edge} Q{6 - band} 0 {-band} {-edge}Z"
    return art + moved(solid(cuff, outfit.cuff, 5, 4.2), to_wrist.real, to_wrist.imag, angle=angle)


def legs(who: Likeness) -> Art:
    """On both knees, facing right."""
    outfit, wide = who.outfit, min(who.build.waist, 118)
    art = oval(-30, FLOOR - 4, 230, 20, "#0a061e50")
    for x, lift, cloth in ((wide * 0.5, 14, shaded(outfit.trousers)), (-wide * 0.3, 0, outfit.trousers)):
        shoe = solid(
            "M-128 -60 Q-160 -78 -182 -64 Q-196 -30 -184 -4 Q-170 6 -146 -2 Q-150 -16 -124 -22Z", outfit.shoes, 8
        )
        shoe += line("M-176 -62 Q-188 -32 -178 -6", CREAM, 6)
        leg = "M-72 -200 Q-72 -130 -26 -70 Q-80 -76 -134 -66 L-132 -16 Q-50 0 36 0 Q76 -2 72 -48 Q66 -130 48 -200Z"
        folds = brush("M-28 -70 Q-6 -68 10 -56", INK, 5)
        art += moved(shoe + solid(leg, cloth, 16) + folds, x, FLOOR - lift)
    seat = f"M{-wide} 300 Q{-wide - 14} 380 {-wide * 0.3 - 58} 400"
    return art + patch(f"{seat} L{wide * 0.5} 380 L{wide * 0.8} 320Z", outfit.trousers) + line(seat, INK, PEN)
