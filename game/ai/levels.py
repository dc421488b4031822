"""How the built-in levels differ. Leanings are in the units of `weighing`: about one card's worth."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    memory: float  # the share of a card's trail that outlasts a pile
    attention: float  # the chance of noticing a skip, a miscount that showed, or a missed Tod
    remembers_tod: float
    gullibility: float  # how far a spoken doubt sways it
    whim: float  # the noise on every choice, which also breaks repetitions
    daring: float  # its leaning to lie
    scruples: float  # the chance that it would rather pass than lie
    caution: float  # how much of a pile's true cost it fears when lying
    patience: float  # its leaning to let a small pile grow rather than call
    showmanship: float  # the chance of a blind play
    tell: float  # the chance that a lie shows on its face
    race: tuple[float, float]  # seconds to lead, at the least and at the most


_HARD = Level(
    memory=1.0,
    attention=1.0,
    remembers_tod=0.96,
    gullibility=0.0,
    whim=0.12,
    daring=0.5,
    scruples=0.0,
    caution=1.6,
    patience=1.0,
    showmanship=0.01,
    tell=0.22,
    race=(2.0, 3.4),
)

LEVELS = {
    "easy": Level(
        memory=0.45,
        attention=0.55,
        remembers_tod=0.75,
        gullibility=0.15,
        whim=0.4,
        daring=0.3,
        scruples=0.5,
        caution=0.6,
        patience=6.5,
        showmanship=0.04,
        tell=0.55,
        race=(3.8, 5.0),
    ),
    "normal": Level(
        memory=0.85,
        attention=0.85,
        remembers_tod=0.88,
        gullibility=0.07,
        whim=0.22,
        daring=0.3,
        scruples=0.5,
        caution=0.75,
        patience=5.4,
        showmanship=0.025,
        tell=0.38,
        race=(2.9, 4.4),
    ),
    "hard": _HARD,
    "master": _HARD,
}
