"""Positions a figure's parts for one key frame."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from game.ui.art.backs import USUAL_BACK
from game.ui.figures import body, extras, parts
from game.ui.figures.looks import likeness
from game.ui.figures.parts import HeadPose
from game.ui.figures.pen_marks import Art, spin
from game.ui.figures.poses import ArmPose, KeyFrame, pose_set
from game.ui.figures.tiles import Part

TABLE_EDGE = 290
CUT_OFF = 400
KNEELING_SCALE = 0.74
_USUAL_SHOULDER = 100  # the shoulder width that the arms in poses.toml are written for
# The scale of the cards when held at the chest, and when held in front of the face.
_FAN = 0.92
_SCREEN = 1.25


class FigureState(NamedTuple):
    """Everything that decides how a figure is drawn, except its position and size."""

    character: str
    stance: KeyFrame
    facing: int = 0
    cards: int = 0
    mood: str = "calm"
    look: tuple[int, int] = (0, 0)
    directed: bool = False
    blinking: bool = False
    speaking: int | None = None  # how far open the mouth is
    sink: float = 0  # how far breathing and leaning lower the body
    whole: bool = False
    back: str = USUAL_BACK.field  # the colour of its cards
    without_prop: bool = False  # whether the drink or the toy beside it is left out


class Piece(NamedTuple):
    part: Part
    at: complex


class Assembly(NamedTuple):
    behind: tuple[Piece, ...]  # drawn behind the table
    in_front: tuple[Piece, ...]
    scale: float = 1


def _piece(at: complex, draw: Callable[..., Art], *details: Hashable) -> Piece:
    return Piece(Part(draw, details), at)


def _flipped(point: complex, side: int) -> complex:
    return complex(point.real * side, point.imag)


def _mirrored(pieces: list[Piece]) -> list[Piece]:
    return [Piece(part._replace(mirror=not part.mirror), _flipped(at, -1)) for part, at in pieces]


@lru_cache(maxsize=256)
def assemble(state: FigureState) -> Assembly:
    """Lay the parts out facing right, and mirror them at the end for a figure that faces left."""
    character = state.character
    stance = state.stance
    kneeling = state.whole and stance.bow > 0
    # A figure that faces forwards points left with its other arm, so that its hair and clothes are not mirrored.
    way = -1 if state.directed and not state.facing and state.look[0] < 0 and not kneeling else 1
    turned = bool(state.facing) or kneeling
    trunk = _flipped(stance.body, way) + state.sink * 0.5j
    head_at = trunk + _flipped(stance.head, way) + state.sink * 0.5j + (10 if turned else 0)
    back, head = _head(state, way, head_at)
    tucked, arms = _arms(state, way, turned, trunk)
    trunks = [_piece(trunk, parts.cape, character), back, _piece(trunk, parts.torso, character, turned, kneeling)]
    behind = [*trunks, *tucked, *head]
    if stance.flourish:
        flourish = [_piece(stance.at, extras.flourish, stance.flourish)]
        arms += flourish if way > 0 else _mirrored(flourish)
    if kneeling:
        behind = _kneel(character, stance.bow, [*trunks, *tucked, *arms, *head])
        arms = []
    if state.facing < 0 or (kneeling and not state.facing and state.look[0] < 0):
        behind = _mirrored(behind)
        arms = _mirrored(arms)
    return Assembly(tuple(behind), tuple(arms), KNEELING_SCALE if kneeling else 1)


def _kneel(character: str, bow: int, pieces: list[Piece]) -> list[Piece]:
    """Add the legs and bow the body, placed so that the knees are on the floor once KNEELING_SCALE is applied."""
    drop = complex(-50, CUT_OFF / KNEELING_SCALE - body.FLOOR - 16)
    bowed = [Piece(part._replace(angle=bow), (at - body.HIP) * spin(bow) + body.HIP + drop) for part, at in pieces]
    return [_piece(drop, parts.legs, character), *bowed]


def _head(state: FigureState, way: int, at: complex) -> tuple[Piece, list[Piece]]:
    character = state.character
    stance = state.stance
    poses = pose_set(state.character)
    across = state.look[0] * (state.facing or 1)
    down = state.look[1]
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
    head_pose = HeadPose(turn, tilt, stance.stretch)
    eyes, mouth = poses.faces[state.mood if stance.face == "mood" else stance.face]
    mouth = poses.mouths[stance.mouth] if stance.mouth else mouth
    if state.speaking is not None:
        mouth = mouth.speaking(state.speaking)
    blinking = state.blinking and not eyes.shut
    if blinking or (eyes.shut and not eyes.wink):
        gaze = (0, 0)
    nod = at + (stance.nod + 4 * down) * 1j
    return _piece(at, parts.back_hair, character, head_pose), [
        _piece(at, parts.head, character, head_pose),
        _piece(nod, parts.mouth, character, head_pose, mouth),
        _piece(nod, parts.eyes, character, head_pose, eyes, gaze, blinking),
        _piece(nod, parts.nose, character, head_pose),
        _piece((at + nod) / 2 - stance.hop * 1j, parts.headwear, character, head_pose, stance.wear),
    ]


def _held(state: FigureState, arm: ArmPose, side: int, at: complex) -> list[Piece]:
    if arm.holds == "fan":
        return [_piece(at + 10j, parts.fan, state.cards, arm.tip * side, _FAN, state.back)]
    if arm.holds == "screen":
        return [_piece(at + 16j, parts.fan, min(state.cards, 9), 0, _SCREEN, state.back)]
    return [_piece(at, parts.thing, state.character, arm.holds, arm.tip * side, state.back)] if arm.holds else []


def _arm(state: FigureState, arm: ArmPose, side: int, far: bool) -> list[Piece]:
    """The pieces of one arm and what it holds, starting with the upper arm."""
    character = state.character
    build = likeness(state.character).build
    joint = body.shoulder(build, far)
    size = build.hand * arm.size
    broader = build.shoulder - _USUAL_SHOULDER
    elbow = arm.elbow + broader * 0.8
    wrist = arm.wrist + (broader * 0.6 if arm.wrist.imag > TABLE_EDGE or arm.wrist.real > 160 else 0)
    held = _held(state, arm, side, _flipped(wrist + parts.grasp(arm.hand, arm.angle, arm.flip, size), side))
    lower = [
        _piece(_flipped(wrist, side), parts.hand, character, side, arm.hand, arm.angle, arm.flip, size, arm.lying),
        _piece(_flipped(elbow, side), parts.forearm, character, side, joint - elbow, wrist - elbow, size),
    ]
    upper = _piece(_flipped(joint, side), parts.upper_arm, character, side, joint, elbow)
    return [upper, *lower, *held] if arm.over else [upper, *held, *lower]


def _arms(state: FigureState, way: int, turned: bool, trunk: complex) -> tuple[list[Piece], list[Piece]]:
    """The pieces behind the head or the table, and those in front, which include what stands on the table."""
    character = state.character
    poses = pose_set(state.character).arms
    off = poses[state.stance.off]
    lead = poses[state.stance.lead]
    tucked: list[Piece] = []
    uppers: list[Piece] = []
    lowers: list[Piece] = []
    for arm, side in ((off, -1), (lead, 1)):
        pieces = _arm(state, arm, side, far=turned and side > 0)
        pieces = [Piece(part, at + trunk) for part, at in (pieces if way > 0 else _mirrored(pieces))]
        if arm.behind:
            tucked += pieces
        else:
            uppers += pieces[:1]
            lowers += pieces[1:]
    if not state.whole:
        held = {off.holds, lead.holds}
        if not held & {"fan", "screen"}:
            uppers.insert(0, _piece(4 + 300j, extras.laid_down, state.cards, state.back))
        if "prop" not in held and not state.without_prop:
            aside = min(likeness(character).build.shoulder + 52, 166)
            lowers.append(_piece(aside + 324j, parts.standing_prop, character))
    return tucked, uppers + lowers
