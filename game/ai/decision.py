"""What the table asks of an opponent, and what it gets back."""

from collections.abc import Mapping
from enum import StrEnum
from operator import add
from types import MappingProxyType
from typing import Annotated, Protocol

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.engine.actions import Action
from game.engine.views import View

Count = Annotated[int, Meta(ge=0, le=10**9)]  # the limit is for stored ones


class Mood(StrEnum):
    CALM = "calm"
    SUSPICIOUS = "suspicious"
    SMUG = "smug"
    NERVOUS = "nervous"
    SHOCKED = "shocked"
    DESPAIRING = "despairing"
    GLEEFUL = "gleeful"


class Gesture(StrEnum):
    """What came with a play, whether it means anything or not."""

    GLASSES = "glasses"
    PEARLS = "pearls"
    BEARD = "beard"
    CAP = "cap"
    FAN = "fan"
    FLOWER = "flower"
    BROW = "brow"
    COLLAR = "collar"
    HOOD = "hood"
    GUM = "gum"
    MOUSTACHE = "moustache"
    HAT = "hat"
    HEART = "heart"
    SHADES = "shades"
    CROWN = "crown"
    NAILS = "nails"
    # A person's, made on purpose:
    SMIRK = "smirk"
    SIGH = "sigh"
    STARE = "stare"


ACTED = (Gesture.SMIRK, Gesture.SIGH, Gesture.STARE)
Gestures = Mapping[int, Gesture]  # by the number of the play
NO_GESTURES: Gestures = MappingProxyType({})


class Read(StrEnum):
    """A habit that the opponents have noticed."""

    BLUFFS_OFTEN = "bluffs_often"
    BLUFFS_RARELY = "bluffs_rarely"
    CALLS_OFTEN = "calls_often"
    CALLS_RARELY = "calls_rarely"


class Cues(Struct, frozen=True, omit_defaults=True):
    """How an action was made, for everyone to see. Recorded beside it."""

    face: Mood | None = None
    tell: Gesture | None = None


class Decision(Struct, frozen=True):
    action: Action | None  # None stays quiet, out of turn
    think: float = 1.0  # seconds, at normal speed
    cues: Cues = Cues()


class Habits(Struct, frozen=True, omit_defaults=True):
    """What has been seen of one player. Opponents are given every seat's at the deal."""

    lies: Count = 0
    truths: Count = 0
    calls: Count = 0
    chances: Count = 0  # plays that they could have called
    lead_lies: Count = 0  # of the lies and truths, those on a lead
    lead_truths: Count = 0
    big_lies: Count = 0  # "big" is a claim of more than one card
    big_truths: Count = 0
    big_calls: Count = 0
    big_chances: Count = 0
    wrong_calls: Count = 0
    true_words: Count = 0  # table talk about a play that was later seen
    false_words: Count = 0
    smirk_lies: Count = 0  # of the lies and truths, those that were acted
    smirk_truths: Count = 0
    sigh_lies: Count = 0
    sigh_truths: Count = 0
    stare_lies: Count = 0
    stare_truths: Count = 0

    def __add__(self, other: "Habits") -> "Habits":
        return Habits(*map(add, astuple(self), astuple(other)))


TableHabits = tuple[Habits, ...]


class Opponent(Protocol):
    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision: ...
