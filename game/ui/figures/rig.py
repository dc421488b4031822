"""Puts a figure's parts where a stance wants them."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from game.ui.art.backs import USUAL_BACK
from game.ui.figures import body, extras, parts
from game.ui.figures.looks import likeness
from game.ui.figures.parts import Attitude
from game.ui.figures.pen_marks import Art, spin
from game.ui.figures.poses import ArmPose, Stance, repertoire
from game.ui.figures.tiles import Part

TABLE_EDGE = 290
CUT_OFF = 400
KNEELING_SCALE = 0.74
_USUAL_SHOULDER = 100  # the build that the arms in the file are written for
# The size of the cards, at the chest and before the face:
_FAN = 0.92
_SCREEN = 1.25


class Bearing(NamedTuple):
    """Everything that decides how a figure is drawn, but for its place and size."""

    character: str
    stance: Stance
    facing: int = 0
    cards: int = 0
    mood: str = "calm"
    look: tuple[int, int] = (0, 0)
    directed: bool = False
    blinking: bool = False
    speaking: int | None = None  # how far open the mouth is
    sink: float = 0  # breathing and leaning in
    whole: bool = False
    back: str = USUAL_BACK.field  # the colour of its cards


class Piece(NamedTuple):
    part: Part
    at: complex


class Assembly(NamedTuple):
    behind: tuple[Piece, ...]  # the table
    in_front: tuple[Piece, ...]
    scale: float = 1


def _piece(at: complex, draw: Callable[..., Art], *details: Hashable) -> Piece:
    return Piece(Part(draw, details), at)


def _flipped(point: complex, side: int) -> complex:
    return complex(point.real * side, point.imag)


def _mirrored(pieces: list[Piece]) -> list[Piece]:
    return [Piece(part._replace(mirror=not part.mirror), _flipped(at, -1)) for part, at in pieces]


@lru_cache(maxsize=256)
def assemble(bearing: Bearing) -> Assembly:
    """Everything is laid out facing right, and mirrored at the end for somebody who faces left."""
    character = bearing.character
    stance = bearing.stance
    kneeling = bearing.whole and stance.bow > 0
    # Somebody who sits square points to the left with the other arm; hair and clothes stay as they are.
    way = -1 if bearing.directed and not bearing.facing and bearing.look[0] < 0 and not kneeling else 1
    turned = bool(bearing.facing) or kneeling
    trunk = _flipped(stance.body, way) + bearing.sink * 0.5j
    crown = trunk + _flipped(stance.head, way) + bearing.sink * 0.5j + (10 if turned else 0)
    back, head = _head(bearing, way, crown)
    tucked, arms = _arms(bearing, way, turned, trunk)
    trunks = [_piece(trunk, parts.cape, character), back, _piece(trunk, parts.torso, character, turned, kneeling)]
    behind = [*trunks, *tucked, *head]
    if stance.flourish:
        flourish = [_piece(stance.at, extras.flourish, stance.flourish)]
        arms += flourish if way > 0 else _mirrored(flourish)
    if kneeling:
        behind = _kneel(character, stance.bow, [*trunks, *tucked, *arms, *head])
        arms = []
    if bearing.facing < 0 or (kneeling and not bearing.facing and bearing.look[0] < 0):
        behind = _mirrored(behind)
        arms = _mirrored(arms)
    return Assembly(tuple(behind), tuple(arms), KNEELING_SCALE if kneeling else 1)


def _kneel(character: str, bow: int, pieces: list[Piece]) -> list[Piece]:
    """In units that the kneeling scale brings down to the floor."""
    drop = complex(-50, CUT_OFF / KNEELING_SCALE - body.FLOOR - 16)
    bowed = [Piece(part._replace(angle=bow), (at - body.HIP) * spin(bow) + body.HIP + drop) for part, at in pieces]
    return [_piece(drop, parts.legs, character), *bowed]


def _head(bearing: Bearing, way: int, at: complex) -> tuple[Piece, list[Piece]]:
    character = bearing.character
    stance = bearing.stance
    book = repertoire(bearing.character)
    across = bearing.look[0] * (bearing.facing or 1)
    down = bearing.look[1]
    if stance.turn == "look":
        turn = across
        gaze = (across * 0.8, down * 0.9)
        tilt = stance.tilt
    else:
        turn = {"ahead": 0, "towards": way, "away": -way}[stance.turn]
        down = 0
        tilt = stance.tilt * way
        gaze = (turn * 0.8, 0)
    if stance.gaze is not None:
        gaze = (stance.gaze[0] * way, stance.gaze[1])
    attitude = Attitude(turn, tilt, stance.stretch)
    eyes, mouth = book.faces[bearing.mood if stance.face == "mood" else stance.face]
    mouth = book.mouths[stance.mouth] if stance.mouth else mouth
    if bearing.speaking is not None:
        mouth = mouth.speaking(bearing.speaking)
    blinking = bearing.blinking and not eyes.shut
    if blinking or (eyes.shut and not eyes.wink):
        gaze = (0, 0)
    nod = at + (stance.nod + 4 * down) * 1j
    return _piece(at, parts.back_hair, character, attitude), [
        _piece(at, parts.head, character, attitude),
        _piece(nod, parts.mouth, character, attitude, mouth),
        _piece(nod, parts.eyes, character, attitude, eyes, gaze, blinking),
        _piece(nod, parts.nose, character, attitude),
        _piece((at + nod) / 2 - stance.hop * 1j, parts.headwear, character, attitude, stance.wear),
    ]


def _held(bearing: Bearing, arm: ArmPose, side: int, at: complex) -> list[Piece]:
    if arm.holds == "fan":
        return [_piece(at + 10j, parts.fan, bearing.cards, arm.tip * side, _FAN, bearing.back)]
    if arm.holds == "screen":
        return [_piece(at + 16j, parts.fan, min(bearing.cards, 9), 0, _SCREEN, bearing.back)]
    return [_piece(at, parts.thing, bearing.character, arm.holds, arm.tip * side, bearing.back)] if arm.holds else []


def _arm(bearing: Bearing, arm: ArmPose, side: int, far: bool) -> list[Piece]:
    """The upper arm first."""
    character = bearing.character
    build = likeness(bearing.character).build
    joint = body.shoulder(build, far)
    size = build.hand * arm.size
    broader = build.shoulder - _USUAL_SHOULDER
    elbow = arm.elbow + broader * 0.8
    wrist = arm.wrist + (broader * 0.6 if arm.wrist.imag > TABLE_EDGE or arm.wrist.real > 160 else 0)
    held = _held(bearing, arm, side, _flipped(wrist + parts.grasp(arm.hand, arm.angle, arm.flip, size), side))
    lower = [
        _piece(_flipped(wrist, side), parts.hand, character, side, arm.hand, arm.angle, arm.flip, size, arm.lying),
        _piece(_flipped(elbow, side), parts.forearm, character, side, joint - elbow, wrist - elbow, size),
    ]
    upper = _piece(_flipped(joint, side), parts.upper_arm, character, side, joint, elbow)
    return [upper, *lower, *held] if arm.over else [upper, *held, *lower]


def _arms(bearing: Bearing, way: int, turned: bool, trunk: complex) -> tuple[list[Piece], list[Piece]]:
    """Those that are tucked behind the head or the table, and the rest with what stands on the table."""
    character = bearing.character
    poses = repertoire(bearing.character).arms
    off = poses[bearing.stance.off]
    lead = poses[bearing.stance.lead]
    tucked: list[Piece] = []
    uppers: list[Piece] = []
    lowers: list[Piece] = []
    for arm, side in ((off, -1), (lead, 1)):
        pieces = _arm(bearing, arm, side, far=turned and side > 0)
        pieces = [Piece(part, at + trunk) for part, at in (pieces if way > 0 else _mirrored(pieces))]
        if arm.behind:
            tucked += pieces
        else:
            uppers += pieces[:1]
            lowers += pieces[1:]
    if not bearing.whole:
        held = {off.holds, lead.holds}
        if not held & {"fan", "screen"}:
            uppers.insert(0, _piece(4 + 300j, extras.laid_down, bearing.cards, bearing.back))
        if "prop" not in held:
            aside = min(likeness(character).build.shoulder + 52, 166)
            lowers.append(_piece(aside + 324j, parts.standing_prop, character))
    return tucked, uppers + lowers
