"""Whose thing each trophy is, and the order in which trophies come into the pool of prizes."""

from game.engine.twists.twist_list import TWISTS
from game.resources import read_toml


def pool_of(growth: int) -> list[str]:
    """The prizes on offer once the pool has grown so many times."""
    return [trophy for each in range(growth + 1) for trophy in batch_of(each)]


def batch_of(growth: int) -> list[str]:
    batch: list[str] = read_toml("lock_in.toml")["pool"][growth]
    return batch


def things_of(character: str, game: str | None = None) -> list[str]:
    things: list[str] = read_toml("lock_in.toml")["things"][character]
    return [each for each in things if game is None or game in TWISTS[each].games]
