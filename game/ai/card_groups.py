"""Estimates the groups of one rank in a hand, from the chance of each card being there."""

from collections.abc import Iterable
from typing import NamedTuple


class Groups(NamedTuple):
    """Expected numbers of ranks."""

    ranks: float
    contested: float  # those that another seat also holds, and so can follow or disprove
    fours: float


def groups_of(own: Iterable[float], others: Iterable[float]) -> Groups:
    """`own` and `others` give the chance, for each card in deck order, that it is in this hand and in any other."""
    ranks = contested = fours = 0.0
    suits = [iter(own)] * 4 + [iter(others)] * 4
    for a, b, c, d, w, x, y, z in zip(*suits, strict=False):
        held = 1 - (1 - a) * (1 - b) * (1 - c) * (1 - d)
        no_other = (1 - w) * (1 - x) * (1 - y) * (1 - z)
        nobody = (1 - a - w) * (1 - b - x) * (1 - c - y) * (1 - d - z)
        ranks += held
        contested += held - no_other + nobody
        fours += a * b * c * d
    return Groups(ranks, contested, fours)
