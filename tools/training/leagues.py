"""For each game, the mix of opponents that the learner trains against, and the extra terms of its objective."""

from collections.abc import Mapping
from typing import NamedTuple

from tools.training.native import Lineup


class League(NamedTuple):
    shares: Mapping[Lineup, int]  # the share of the tables for each lineup
    # The weight of a penalty for straying from human-like play. It mixes truth and lies in every claim, so tricks fail.
    prior_weight: float
    # Multiplies that weight against scripted styles, so that the network learns to exploit a style that it recognises.
    prior_share_among_styles: float
    shared_reward: float  # the reward when another learner beats a trick, since stopping one is costly
    wrong_call_penalty: float  # the penalty for a wrong call, in chance of winning

    def lineups(self, tables: int) -> list[Lineup]:
        parts = [lineup for lineup, share in self.shares.items() for _ in range(share)]
        return [parts[table * len(parts) // tables] for table in range(tables)]

    def alone(self) -> "League":
        return self._replace(shares={Lineup.SELVES: 1}, wrong_call_penalty=0.0)


def _shares(selves: int, past: int, tricks: int, intruder: int, mixed: int, one: int, bred: int) -> dict[Lineup, int]:
    return {
        Lineup.SELVES: selves,
        Lineup.PAST_SELVES: past,
        Lineup.ONE_TRICK: tricks,
        Lineup.INTRUDER: intruder,
        Lineup.MIXED_STYLES: mixed,
        Lineup.ONE_STYLE: one,
        Lineup.BRED_STYLE: bred,
    }


LEAGUES = {
    "psycho": League(
        _shares(selves=34, past=18, tricks=20, intruder=2, mixed=2, one=9, bred=15),
        prior_weight=0.03,
        prior_share_among_styles=0.4,
        shared_reward=0.1,
        wrong_call_penalty=0.005,
    ),
    "stockholm": League(
        _shares(selves=24, past=18, tricks=16, intruder=2, mixed=2, one=8, bred=30),
        prior_weight=0.02,
        prior_share_among_styles=0.4,
        shared_reward=0.15,
        wrong_call_penalty=0.0,
    ),
    "classic": League(
        _shares(selves=30, past=4, tricks=32, intruder=6, mixed=3, one=9, bred=16),
        prior_weight=0.004,
        prior_share_among_styles=0.25,
        shared_reward=0.0,
        wrong_call_penalty=0.0,
    ),
}
