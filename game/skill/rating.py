"""A person's rating in one game, by Glickman's Glicko system, with the four levels as fixed points.

A game counts as one Glicko game against the whole table, whose strength follows from Luce's choice rule: each seat wins
in proportion to 10 ** (rating / 400). Only the results are stored, and the rating is worked out from them.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from math import inf, log, log10, sqrt
from operator import attrgetter
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.storage.journal import Progress, RatedGame

# From `python -m tools.rating fit`. Easy is 1000 by definition.
LEVEL_RATINGS = {
    "psycho": dict(zip(LEVELS, (1000, 1164, 1275, 1481), strict=True)),
    "stockholm": dict(zip(LEVELS, (1000, 1187, 1251, 1333), strict=True)),
    "classic": dict(zip(LEVELS, (1000, 1238, 1320, 1442), strict=True)),
}
GAMES_FOR_A_TITLE = 10
HEADROOM = 150  # how far above its strongest rival a table can lift a rating, unless that rival is a master

_Q = log(10) / 400
_DRIFT = 12  # Glicko's c: how much skill may change from one game to the next


class Title(IntEnum):
    """Each but the first is held from a level's rating upwards."""

    TOURIST = 1
    FIBBER = 2
    CHANCER = 3
    SHARK = 4
    PRETENDER = 5


class Rating(NamedTuple):
    value: float = 1000.0
    deviation: float = 200.0
    games: int = 0


def rating_after(before: Rating, game: str, rivals: Sequence[str], won: bool) -> Rating:
    """A table that is too weak to lift the rating does not lower it either."""
    ceiling = ceiling_of(game, rivals)
    if before.value > ceiling:
        return before
    strength = sum(10 ** (LEVEL_RATINGS[game][level] / 400) for level in rivals)
    expected = 1 / (1 + 10 ** (log10(strength) - before.value / 400))
    variance = 1 / (1 / (before.deviation**2 + _DRIFT**2) + _Q**2 * expected * (1 - expected))
    return Rating(min(ceiling, before.value + _Q * variance * (won - expected)), sqrt(variance), before.games + 1)


def ceiling_of(game: str, rivals: Sequence[str]) -> float:
    levels = LEVEL_RATINGS[game]
    strongest = max(levels[level] for level in rivals)
    return inf if strongest == max(levels.values()) else strongest + HEADROOM


def ratings_over_time(results: Iterable[RatedGame], game: str) -> list[Rating]:
    """The rating at the start, and after each game that counted."""
    ratings = [Rating()]
    for result in sorted(results, key=attrgetter("order")):
        rivals = result.rivals.split()
        if result.game == game and rivals and set(rivals) <= LEVELS.keys():
            after = rating_after(ratings[-1], game, rivals, result.won)
            ratings += [after] * (after.games > ratings[-1].games)
    return ratings


def rating_of(progress: Progress, game: str) -> Rating:
    return ratings_over_time(progress.rated.values(), game)[-1]


def title_for(rating: Rating, game: str) -> Title | None:
    if rating.games < GAMES_FOR_A_TITLE:
        return None
    return Title(1 + sum(round(rating.value) >= level for level in LEVEL_RATINGS[game].values()))
