"""The regulars, by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.ai.decision import Mood, Tell
from game.ai.moves import Move


@dataclass(frozen=True)
class Character:
    name: str
    level: str  # when it is seated by its id
    tell: Tell | None
    faces: tuple[Mood, ...]  # those it plays with, whatever the cards
    leanings: Mapping[Move, float] = field(default_factory=dict)
    recall: float = 0.0  # how much of its level's forgetfulness it is spared
    impatience: float = 0.0  # how much of its level's patience it lacks
    chatter: float = 1.0  # how much it talks, against the usual
    mischief: float = 0.1  # the share of its talk that it knows to be unfounded
    showmanship: float = 0.02  # the chance of showing cards before a true play


CAST = {
    "ingrid": Character(
        "Ingrid",
        "hard",
        Tell.PAUSE,
        (Mood.CALM, Mood.CALM, Mood.SMUG),
        recall=1.0,
        mischief=0.0,
        showmanship=0.0,
    ),
    "dez": Character(
        "Big Dez",
        "easy",
        Tell.GRIN,
        (Mood.CALM, Mood.GLEEFUL),
        {Move.TRUTH_1: -4.0, Move.BLUFF_3: 4.0, Move.BLUFF_4: 5.5, Move.PAD_2: 5.5, Move.PAD_3: 7.5, Move.SNEAK_2: 3.0},
    ),
    "mali": Character(
        "Mali",
        "hard",
        Tell.GLANCE,
        (Mood.SMUG, Mood.SMUG, Mood.CALM),
        {Move.SKIP: 5.0, Move.SNEAK_1: 2.0, Move.SNEAK_BLUFF_1: 2.5, Move.TRUTH_1: 1.0},
        chatter=2.5,
        mischief=0.5,
    ),
    "nils": Character(
        "Nils",
        "easy",
        Tell.SWEAT,
        (Mood.NERVOUS, Mood.NERVOUS, Mood.CALM),
        {Move.TRUTH: 3.0, Move.WAIT: 1.5, Move.JOKER: 2.0},
        chatter=0.7,
        mischief=0.0,
        showmanship=0.0,
    ),
    "priya": Character(
        "Priya",
        "normal",
        Tell.BLINK,
        (Mood.CALM,),
        {Move.PAD_1: 9.0, Move.SNEAK_1: 4.0},
        chatter=0.15,
        showmanship=0.0,
    ),
    "rocco": Character(
        "Rocco",
        "normal",
        Tell.FIDGET,
        (Mood.SMUG, Mood.GLEEFUL),
        {Move.SKIP: 4.0, Move.SNEAK_2: 3.0, Move.JOKER: 1.5},
        chatter=1.3,
        mischief=0.25,
        showmanship=0.45,
    ),
    "shaz": Character(
        "Shaz",
        "normal",
        Tell.PHRASE,
        (Mood.SMUG, Mood.SUSPICIOUS),
        {Move.CALL: 3.0},
        impatience=0.4,
        chatter=2.0,
        mischief=0.25,
    ),
    "tod": Character("Tod", "master", None, (Mood.CALM, Mood.SMUG), chatter=0.5, mischief=0.3),
}
NAMES = {key: character.name for key, character in CAST.items()}
