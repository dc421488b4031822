"""The regulars, by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.ai.candidates import Move
from game.ai.decision import Gesture, Mood


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    level: str  # when it is seated by its id
    gestures: tuple[Gesture, Gesture]  # one is its tell, and the other means nothing
    faces: tuple[Mood, ...]  # those it plays with, whatever the cards
    leanings: Mapping[Move, float] = field(default_factory=dict)
    poker_face: bool = False  # its tell is the faintest, at any level
    hothead: bool = False  # wrong calls put it on tilt
    recall: float = 0.0  # how much of its level's forgetfulness it is spared
    impatience: float = 0.0  # how much of its level's patience it lacks
    chatter: float = 1.0  # how much it talks, against the usual
    mischief: float = 0.1  # the share of its talk that it knows to be unfounded
    showmanship: float = 0.02  # the chance of showing cards before a true play


CAST = {
    "ingrid": Character(
        name="Ingrid",
        level="hard",
        gestures=(Gesture.GLASSES, Gesture.PEARLS),
        faces=(Mood.CALM, Mood.CALM, Mood.SMUG),
        recall=1.0,
        mischief=0.0,
        showmanship=0.0,
    ),
    "dez": Character(
        name="Big Dez",
        level="easy",
        gestures=(Gesture.BEARD, Gesture.CAP),
        hothead=True,
        faces=(Mood.CALM, Mood.GLEEFUL),
        leanings={
            Move.TRUTH_1: -4.0,
            Move.BLUFF_1: -2.5,
            Move.PAD_1: -2.5,
            Move.BLUFF_3: 4.0,
            Move.BLUFF_4: 5.5,
            Move.PAD_2: 5.5,
            Move.PAD_3: 7.5,
            Move.SNEAK_2: 3.0,
        },
    ),
    "mali": Character(
        name="Mali",
        level="hard",
        gestures=(Gesture.FAN, Gesture.FLOWER),
        faces=(Mood.SMUG, Mood.SMUG, Mood.CALM),
        leanings={Move.SKIP: 5.0, Move.SNEAK_1: 2.0, Move.SNEAK_BLUFF_1: 2.5, Move.TRUTH_1: 1.0},
        chatter=2.5,
        mischief=0.5,
    ),
    "nils": Character(
        name="Nils",
        level="easy",
        gestures=(Gesture.BROW, Gesture.COLLAR),
        faces=(Mood.NERVOUS, Mood.NERVOUS, Mood.CALM),
        leanings={Move.TRUTH: 3.0, Move.WAIT: 1.5, Move.JOKER: 2.0},
        chatter=0.7,
        mischief=0.0,
        showmanship=0.0,
    ),
    "priya": Character(
        name="Priya",
        level="normal",
        gestures=(Gesture.HOOD, Gesture.GUM),
        faces=(Mood.CALM,),
        leanings={Move.PAD_1: 9.0, Move.SNEAK_1: 4.0},
        chatter=0.15,
        showmanship=0.0,
    ),
    "rocco": Character(
        name="Rocco",
        level="normal",
        gestures=(Gesture.MOUSTACHE, Gesture.HAT),
        faces=(Mood.SMUG, Mood.GLEEFUL),
        leanings={Move.SKIP: 4.0, Move.SNEAK_2: 3.0, Move.JOKER: 1.5},
        chatter=1.3,
        mischief=0.25,
        showmanship=0.45,
    ),
    "shaz": Character(
        name="Shaz",
        level="normal",
        gestures=(Gesture.HEART, Gesture.SHADES),
        hothead=True,
        faces=(Mood.SMUG, Mood.SUSPICIOUS),
        leanings={Move.CALL: 3.0},
        impatience=0.4,
        chatter=2.0,
        mischief=0.25,
    ),
    "tod": Character(
        name="Tod",
        level="master",
        gestures=(Gesture.CROWN, Gesture.NAILS),
        poker_face=True,
        faces=(Mood.CALM, Mood.SMUG),
        chatter=0.5,
        mischief=0.3,
    ),
}
NAMES = {key: character.name for key, character in CAST.items()}
