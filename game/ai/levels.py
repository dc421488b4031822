"""How the built-in levels differ. All play by the same network; the lower ones have more human failings."""

from dataclasses import dataclass
from typing import NamedTuple


class Tell(NamedTuple):
    """The chances that it shows."""

    with_lie: float
    with_truth: float
    feint: float  # more with the truth, over a pile that is worth faking it for


POKER_FACE = Tell(0.24, 0.12, feint=0.2)


@dataclass(frozen=True)
class Level:
    memory: float  # the share of a card's trail that outlasts a pile
    attention: float  # the chance of noticing a skip, a miscount that showed, or a missed Tod
    remembers_tod: float
    foresight: float  # the chance that it thinks a move through, rather than go by instinct
    gullibility: float  # how far a stranger's talk sways it
    patience: float  # the chance that it lets a small play go by, whatever it suspects
    restraint: float  # its leaning against a call where it could pass
    cheek: float  # its leaning to a lie of one card, which gives a reader of faces something to read
    exuberance: float  # its leaning to pile on with a lie where it could pass
    scruples: float  # its leaning against a lie in the games without passing
    character: float  # how much of its character's style it indulges
    tell: Tell
    face_reading: float  # how far it goes by what a person's acting has meant so far
    race: tuple[float, float]  # seconds to lead, at the least and at the most


LEVELS = {
    "easy": Level(
        memory=0.4,
        attention=0.5,
        remembers_tod=0.75,
        foresight=0.05,
        gullibility=2.0,
        patience=0.85,
        restraint=0.0,
        cheek=2.5,
        exuberance=5.0,
        scruples=0.5,
        character=1.0,
        tell=Tell(0.67, 0.1, feint=0.0),
        face_reading=3.0,
        race=(3.8, 5.0),
    ),
    "normal": Level(
        memory=0.8,
        attention=0.8,
        remembers_tod=0.88,
        foresight=0.48,
        gullibility=1.0,
        patience=0.86,
        restraint=0.0,
        cheek=0.0,
        exuberance=3.2,
        scruples=1.2,
        character=0.8,
        tell=Tell(0.65, 0.1, feint=0.0),
        face_reading=3.0,
        race=(2.9, 4.4),
    ),
    "hard": Level(
        memory=0.92,
        attention=0.93,
        remembers_tod=0.95,
        foresight=0.74,
        gullibility=0.4,
        patience=0.6,
        restraint=0.8,
        cheek=0.0,
        exuberance=1.5,
        scruples=0.8,
        character=0.6,
        tell=Tell(0.5, 0.1, feint=0.12),
        face_reading=1.2,
        race=(2.2, 3.6),
    ),
    "master": Level(
        memory=1.0,
        attention=1.0,
        remembers_tod=0.99,
        foresight=1.0,
        gullibility=0.0,
        patience=0.0,
        restraint=0.0,
        cheek=0.0,
        exuberance=0.0,
        scruples=0.0,
        character=0.0,
        tell=Tell(0.32, 0.11, feint=0.15),
        face_reading=0.4,
        race=(2.0, 3.0),
    ),
}
