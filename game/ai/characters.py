"""The built-in characters, by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.ai.candidates import Move
from game.ai.decision import Gesture, Mood

TOD = "tod"


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    level: str  # the level that it plays at when it is seated by its id
    gestures: tuple[Gesture, Gesture]  # one is its tell, and the other means nothing
    faces: tuple[Mood, ...]  # the expressions that it plays with, whatever its cards
    biases: Mapping[Move, float] = field(default_factory=dict)
    poker_face: bool = False  # it has the faintest tell, at any level
    hothead: bool = False  # wrong calls put it on tilt
    recall: float = 0.0  # the share of its level's forgetting that it does not suffer
    impatience: float = 0.0  # the share of its level's patience that it lacks
    chatter: float = 1.0  # how much it talks, where 1 is usual
    insincerity: float = 0.1  # the share of its talk that it knows to be unfounded
    showmanship: float = 0.02  # the chance of showing cards before a true play


CAST = {
    "ingrid": Character(
        name="Ingrid",
        level="hard",
        gestures=(Gesture.GLASSES, Gesture.PEARLS),
        faces=(Mood.CALM, Mood.CALM, Mood.SMUG),
        recall=1.0,
        insincerity=0.0,
        showmanship=0.0,
    ),
    "dez": Character(
        name="Big Dez",
        level="easy",
        gestures=(Gesture.BEARD, Gesture.CAP),
        hothead=True,
        faces=(Mood.CALM, Mood.GLEEFUL),
        biases={
            Move.TRUTH_1: -4.0,
            Move.BLUFF_1: -2.5,
            Move.PAD_1: -2.5,
            Move.BLUFF_2: -2.0,
            Move.BLUFF_3: 4.5,
            Move.BLUFF_4: 6.5,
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
        biases={Move.SKIP: 5.0, Move.SNEAK_1: 2.0, Move.SNEAK_BLUFF_1: 2.5, Move.TRUTH_1: 1.0},
        chatter=2.5,
        insincerity=0.5,
    ),
    "nils": Character(
        name="Nils",
        level="easy",
        gestures=(Gesture.BROW, Gesture.COLLAR),
        faces=(Mood.NERVOUS, Mood.NERVOUS, Mood.CALM),
        biases={Move.TRUTH: 3.0, Move.WAIT: 1.5, Move.JOKER: 2.0},
        chatter=0.7,
        insincerity=0.0,
        showmanship=0.0,
    ),
    "priya": Character(
        name="Priya",
        level="normal",
        gestures=(Gesture.HOOD, Gesture.GUM),
        faces=(Mood.CALM,),
        biases={Move.PAD_1: 9.0, Move.SNEAK_1: 4.0},
        chatter=0.15,
        showmanship=0.0,
    ),
    "rocco": Character(
        name="Rocco",
        level="normal",
        gestures=(Gesture.MOUSTACHE, Gesture.HAT),
        faces=(Mood.SMUG, Mood.GLEEFUL),
        biases={Move.SKIP: 4.0, Move.SNEAK_2: 3.0, Move.JOKER: 1.5},
        chatter=1.3,
        insincerity=0.25,
        showmanship=0.45,
    ),
    "shaz": Character(
        name="Shaz",
        level="normal",
        gestures=(Gesture.HEART, Gesture.SHADES),
        hothead=True,
        faces=(Mood.SMUG, Mood.SUSPICIOUS),
        biases={Move.CALL: 3.0},
        impatience=0.4,
        chatter=2.0,
        insincerity=0.25,
    ),
    "tod": Character(
        name="Tod",
        level="master",
        gestures=(Gesture.CROWN, Gesture.NAILS),
        poker_face=True,
        faces=(Mood.CALM, Mood.SMUG),
        chatter=0.5,
        insincerity=0.3,
    ),
}
NAMES = {key: character.name for key, character in CAST.items()}
