"""Turns clues into a chance by logistic regression, with the weights that tools/coach/fit.py writes."""

from math import exp

from game.coach.clues import Clues
from game.resources import read_toml

WEIGHTS = "weights/coach.toml"


def odds_of(subject: str, game: str, clues: Clues) -> float:
    return chance_from(weighed(subject, game, clues))


def weighed(subject: str, game: str, clues: Clues) -> float:
    """The clues' weighted sum, in log odds."""
    weights: dict[str, float] = read_toml(WEIGHTS)[game][subject]
    return sum(weights[name] * value for name, value in clues.items())


def chance_from(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
