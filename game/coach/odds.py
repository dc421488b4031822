"""Turns clues into a chance by logistic regression, with the weights that tools/coach/fit.py writes."""

from math import exp

from game.coach.clues import Clues
from game.resources import read_toml

WEIGHTS = "weights/coach.toml"


def odds_of(subject: str, game: str, clues: Clues) -> float:
    weights = read_toml(WEIGHTS)[game][subject]
    return 1 / (1 + exp(-sum(weights[name] * value for name, value in clues.items())))
