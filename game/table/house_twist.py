"""The house twists of a deal in free play: those that were chosen, or one that is drawn."""

from collections.abc import Collection
from dataclasses import replace

from game.engine.rules import Rules
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS, ids_of, in_acting_order
from game.table import chance


def with_house_twists(rules: Rules, chosen: Collection[str], draw: bool, seed: int) -> Rules:
    """A chosen twist that the game lacks is left out. A drawn one is never one that `rules` already has."""
    possible = ids_of(TwistKind.HOUSE, rules.name)
    if draw:
        chosen = [
            chance.rng(seed, "house twist").choice([each for each in possible if TWISTS[each]() not in rules.twists])
        ]
    return replace(rules, twists=in_acting_order(TWISTS[each]() for each in possible if each in chosen))
