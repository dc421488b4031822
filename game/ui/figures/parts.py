"""The drawings that a figure is assembled from. Each takes only the arguments that change its pixels, for caching."""

from typing import NamedTuple

from game.ui.figures import body, extras, face
from game.ui.figures.face import EyeShape, MouthShape
from game.ui.figures.hands import HANDS, hold
from game.ui.figures.looks import likeness
from game.ui.figures.pen_marks import Art, bent, mirrored, moved, oval, spin, wrapped

_NAPE = 80j  # the head tilts about this point
_FORESHORTENED = 0.8  # the vertical scale of a hand that lies on the table
_TURN = 25
_HEAD_RADIUS = 98


class HeadPose(NamedTuple):
    turn: int = 0  # -1, 0 or 1
    tilt: int = 0
    stretch: float = 1


def _tilted(art: Art, head_pose: HeadPose) -> Art:
    if not head_pose.tilt and head_pose.stretch == 1:
        return art
    tilt = spin(head_pose.tilt)
    tall = head_pose.stretch
    return bent(art, lambda point: complex(point.real / tall, (point.imag - _NAPE.imag) * tall) * tilt + _NAPE)


def _turned(art: Art, head_pose: HeadPose) -> Art:
    return wrapped(art, head_pose.turn * _TURN, _HEAD_RADIUS)


def back_hair(character: str, head_pose: HeadPose) -> Art:
    return _tilted(moved(likeness(character).back_hair, -7 * head_pose.turn), head_pose)


def head(character: str, head_pose: HeadPose) -> Art:
    who = likeness(character)
    turn = head_pose.turn
    far = moved(who.ear, -17 * abs(turn))
    near = moved(mirrored(who.ear), 9 * abs(turn))
    if turn < 0:
        far = mirrored(far)
        near = mirrored(near)
    skull = _turned(who.skull, head_pose)
    art = far + skull + near if turn else far + near + skull
    return _tilted(art + _turned(who.hair, head_pose), head_pose)


def eyes(character: str, head_pose: HeadPose, shape: EyeShape, gaze: tuple[float, float], blinking: bool) -> Art:
    return _tilted(_turned(face.eyes(likeness(character), shape, gaze, blinking), head_pose), head_pose)


def mouth(character: str, head_pose: HeadPose, shape: MouthShape) -> Art:
    return _tilted(_turned(face.mouth(likeness(character), shape), head_pose), head_pose)


def nose(character: str, head_pose: HeadPose) -> Art:
    art = likeness(character).nose
    return _tilted(moved(mirrored(art) if head_pose.turn < 0 else art, head_pose.turn * (_TURN + 3)), head_pose)


def headwear(character: str, head_pose: HeadPose, name: str) -> Art:
    return _tilted(_turned(likeness(character).headwear[name], head_pose), head_pose)


def torso(character: str, turned: bool, kneeling: bool) -> Art:
    return body.torso(likeness(character), turned, kneeling)


def cape(character: str) -> Art:
    return list(likeness(character).outfit.back)


def legs(character: str) -> Art:
    return body.legs(likeness(character))


def _sided(art: Art, side: int) -> Art:
    return art if side > 0 else mirrored(art)


def upper_arm(character: str, side: int, joint: complex, elbow: complex) -> Art:
    return _sided(body.upper_arm(likeness(character), joint, elbow), side)


def forearm(character: str, side: int, to_shoulder: complex, to_wrist: complex, size: float) -> Art:
    return _sided(body.forearm(likeness(character), to_shoulder, to_wrist, size), side)


def hand(character: str, side: int, shape: str, angle: float, flip: bool, size: float, lying: bool) -> Art:
    art = HANDS[shape](likeness(character).skin)
    art = moved(bent(art, complex.conjugate) if flip else art, scale=size, angle=angle)
    return _sided(bent(art, lambda point: complex(point.real, point.imag * _FORESHORTENED)) if lying else art, side)


def grasp(shape: str, angle: float, flip: bool, size: float) -> complex:
    """The offset from the wrist to the object that the hand holds."""
    return (hold(shape).conjugate() if flip else hold(shape)) * spin(angle) * size


def thing(character: str, name: str, angle: float, back: str) -> Art:
    return moved(extras.drawn_card(back) if name == "card" else likeness(character).things[name], angle=angle)


def standing_prop(character: str) -> Art:
    return oval(-6, 36, 34, 8, extras.SHADOW) + likeness(character).things["prop"]


def fan(cards: int, angle: float, scale: float, back: str) -> Art:
    return moved(extras.fan(cards, back), scale=scale, angle=angle)
