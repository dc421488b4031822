"""The built-in players that a seat can be given, and which character plays each."""

from collections.abc import Sequence
from random import Random

from game.ai.builtin import BuiltIn
from game.ai.cast import NAMES
from game.ai.decision import Dossier, Opponent
from game.ai.levels import LEVELS

PLAYERS = tuple(LEVELS)


def opponent(player: str, character: str, dossier: Dossier) -> Opponent:
    return BuiltIn(LEVELS[player], dossier)


def cast_for(players: Sequence[str], rng: Random) -> list[str]:
    """A different character for every seat. Tod sits down for a master, or when everybody else has."""
    cast = [character for character in NAMES if character != "tod"]
    rng.shuffle(cast)
    cast.insert(players.index("master") if "master" in players else len(cast), "tod")
    return cast[: len(players)]
