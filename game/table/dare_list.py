"""Reads the built-in dares from assets/dares.toml, and says what ends a dare that lasts."""

import re
from enum import StrEnum, auto

from game.resources import read_toml


class DareEnding(StrEnum):
    TURN_STARTS = auto()  # the owner's next turn begins
    TURN_ENDS = auto()  # the owner has taken their next turn
    OWN_CLAIM = auto()  # the owner plays
    PLAY = auto()  # anybody plays
    CALL = auto()
    PICKUP = auto()
    GAME_ENDS = auto()


def built_in_dares(game_goes_on: bool) -> list[str]:
    dares = read_toml("dares.toml")
    lasting = (dare for group in dares["lasting"].values() for dare in group)
    return [*dares["on_the_spot"], *((*dares["in_play"], *lasting) if game_goes_on else ())]


def ending_of(dare: str) -> DareEnding | None:
    """What ends a dare, or None for one that is done on the spot. A host's own dare is judged by its wording."""
    dares = read_toml("dares.toml")
    if dare in built_in_dares(game_goes_on=True):
        return next((DareEnding(ending) for ending, group in dares["lasting"].items() if dare in group), None)
    for ending, patterns in dares["wordings"].items():
        if any(re.search(pattern, dare, re.IGNORECASE) for pattern in patterns):
            return DareEnding(ending)
    return None
