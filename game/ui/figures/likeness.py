"""The data that describes one character's look. The head is centred on (0, 0), and the table's edge is at y = 290."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ui.figures.pen_marks import Art, Mark


class Build(NamedTuple):
    shoulder: float  # the distance from the centre line to the shoulder joint
    height: float  # the y of the shoulder joint
    slope: float  # how far the shoulders rise towards the neck
    arm: float  # half the width of an upper arm
    waist: float  # half the width of the waist
    neck: float  # half the width of the neck
    hand: float = 1.1


class Features(NamedTuple):
    eye: tuple[float, float]  # the centre of the eye on the right
    eye_size: tuple[float, float]  # the horizontal and vertical radii
    iris: str
    brow: str
    brow_width: float
    brow_arch: float = 9
    droop: float = 0  # the share of the eye that the lid covers at rest
    slant: float = 0  # degrees by which the outer corners rise
    eyeshadow: str = ""
    lashes: bool = False
    mouth_y: float = 62
    mouth_width: float = 30  # half the width of the mouth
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
    colour: str  # the background colour of the portrait
    skin: str
    build: Build
    features: Features
    outfit: Outfit
    back_hair: Art
    skull: Art  # includes anything that is painted on it or grows from it
    ear: Art  # the ear on the right
    hair: Art
    nose: Art  # drawn pointing right
    headwear: Mapping[str, Art]  # drawn over the face; "usual" is worn unless a pose names another
    # Objects that are held at (0, 0); "prop" otherwise stands on the table, with its base at y = 36.
    things: Mapping[str, Art]
