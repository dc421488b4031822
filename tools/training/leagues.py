"""Whom the learner meets in each game, and what it is asked to care for beside winning."""

from collections.abc import Mapping
from typing import NamedTuple

from tools.training.native import Company


class League(NamedTuple):
    shares: Mapping[Company, int]  # of the tables
    # Towards how people play. It keeps every claim a mixture of truth and lies, which is what makes tricks fail.
    pull: float
    # The share of that pull at tables of scripted styles, so that it learns to lean once it has seen who they are.
    pull_among_styles: float
    solidarity: float  # what anybody else's win over a trickster is worth: stopping one costs whoever does it
    shame: float  # what a wrong call costs, in chances of winning

    def companies(self, tables: int) -> list[Company]:
        parts = [company for company, share in self.shares.items() for _ in range(share)]
        return [parts[table * len(parts) // tables] for table in range(tables)]

    def alone(self) -> "League":
        return self._replace(shares={Company.SELVES: 1}, shame=0.0)


def _shares(selves: int, past: int, tricks: int, intruder: int, mixed: int, one: int, bred: int) -> dict[Company, int]:
    return {
        Company.SELVES: selves,
        Company.PAST_SELVES: past,
        Company.ONE_TRICK: tricks,
        Company.INTRUDER: intruder,
        Company.MIXED_STYLES: mixed,
        Company.ONE_STYLE: one,
        Company.BRED_STYLE: bred,
    }


LEAGUES = {
    "psycho": League(
        _shares(selves=34, past=18, tricks=20, intruder=2, mixed=2, one=9, bred=15),
        pull=0.03,
        pull_among_styles=0.4,
        solidarity=0.1,
        shame=0.005,
    ),
    "stockholm": League(
        _shares(selves=24, past=18, tricks=16, intruder=2, mixed=2, one=8, bred=30),
        pull=0.02,
        pull_among_styles=0.4,
        solidarity=0.15,
        shame=0.0,
    ),
    "classic": League(
        _shares(selves=30, past=4, tricks=32, intruder=6, mixed=3, one=9, bred=16),
        pull=0.004,
        pull_among_styles=0.25,
        solidarity=0.0,
        shame=0.0,
    ),
}
