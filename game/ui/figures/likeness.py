"""What one character is made of. The head is centred on (0, 0), and the table's edge is at y = 290."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ui.figures.pen_marks import Art, Mark


class Build(NamedTuple):
    shoulder: float  # from the middle to the joint
    height: float  # the joint's y
    slope: float  # how far the shoulders rise towards the neck
    arm: float  # half the width of an upper arm
    waist: float  # half
    neck: float  # half
    hand: float = 1.1


class Features(NamedTuple):
    eye: tuple[float, float]  # the middle of the one on the right
    eye_size: tuple[float, float]  # radii
    iris: str
    brow: str
    brow_width: float
    brow_arch: float = 9
    droop: float = 0  # how much of the eye the lid covers at ease
    slant: float = 0  # degrees by which the outer corners rise
    eyeshadow: str = ""
    lashes: bool = False
    mouth_y: float = 62
    mouth_width: float = 30  # half
    lipstick: str = ""
    teeth: str = "even"  # or "gap", "gold" or "buck"


class Outfit(NamedTuple):
    cloth: str
    sleeve: str
    cuff: str
    trousers: str
    shoes: str
    front: Art  # collar, buttons and pattern
    back: Sequence[Mark] = ()  # behind the torso
    motif: Sequence[Mark] = ()  # printed on the sleeves
    bare_forearms: bool = False  # the cuff is then a watch strap or a bangle


class Likeness(NamedTuple):
    colour: str  # behind their portrait
    skin: str
    build: Build
    features: Features
    outfit: Outfit
    back_hair: Art
    skull: Art  # with whatever is painted on it or grows from it
    ear: Art  # the one on the right
    hair: Art
    nose: Art  # pointing right
    headwear: Mapping[str, Art]  # over the face. "usual" is worn unless a pose names another
    things: Mapping[str, Art]  # held about (0, 0). "prop" otherwise stands on the table, with its foot at y = 36
