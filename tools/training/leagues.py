"""For each network, the tables and opponents that it trains with, and the extra terms of its objective."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple, TypeVar

from game.engine.cards import DECK
from tools.training.native import Lineup, Setup

T = TypeVar("T")

USUAL_EXPLOITER_RATE = 1.3e-3

_SHORT_DEALS = 0.22
_WILD_JOKERS = 0.15
_OPTIONS_OFF = 0.15
_FEWEST_CARDS = 5
_MOST_CARDS = 13


class League(NamedTuple):
    game: str
    sizes: Mapping[int, int]  # the share of the tables for each number of seats
    shares: Mapping[Lineup, int]  # the share of the tables for each lineup
    # The weight of a penalty for straying from human-like play. It mixes truth and lies in every claim, so tricks fail.
    prior_weight: float
    # Multiplies that weight against scripted styles, so that the network learns to exploit a style that it recognises.
    prior_share_among_styles: float = 0.4
    shared_reward: float = 0.0  # the reward when another learner beats an outsider, since stopping one is costly
    # The weight of a penalty for straying from its own running average. Without it, self-play goes round in circles.
    average_weight: float = 0.1
    # The first learning rate of an exploiter that starts from trained weights.
    exploiter_rate: float = USUAL_EXPLOITER_RATE
    # These are in chance of winning.
    wrong_call_penalty: float = 0.0
    caught_lead_penalty: float = 0.0

    def setups(self, tables: int, rng: Random) -> list[Setup]:
        setups = []
        for lineup, count in Counter(_spread(self.shares, tables)).items():
            setups += [self._setup(lineup, seats, rng) for seats in _spread(self.sizes, count)]
        return setups

    def alone(self) -> "League":
        return self._replace(shares={Lineup.SELVES: 1}, wrong_call_penalty=0.0, caught_lead_penalty=0.0)

    def _setup(self, lineup: Lineup, seats: int, rng: Random) -> Setup:
        cards = rng.randint(_FEWEST_CARDS, min(_MOST_CARDS, len(DECK) // seats))
        return Setup(
            seats,
            cards=cards if rng.random() < _SHORT_DEALS else 0,
            wilds=self.game == "psycho" and rng.random() < _WILD_JOKERS,
            skips=rng.random() > _OPTIONS_OFF,
            miscounts=rng.random() > _OPTIONS_OFF,
            lineup=lineup,
            varied=True,
        )


def _spread(shares: Mapping[T, int], count: int) -> list[T]:
    """So many keys, each as often as its share."""
    parts = [key for key, share in shares.items() for _ in range(share)]
    return [parts[(2 * index + 1) * len(parts) // (2 * count)] for index in range(count)]


def _shares(selves: int, guests: int, tricks: int, styles: int) -> dict[Lineup, int]:
    return {
        Lineup.SELVES: 12 * selves,
        Lineup.ONE_GUEST: 6 * guests,
        Lineup.HANDOVER: 3 * guests,
        Lineup.GUESTS: 2 * guests,
        Lineup.PAST_SELVES: guests,
        Lineup.ONE_TRICK: 12 * tricks,
        Lineup.INTRUDER: styles,
        Lineup.MIXED_STYLES: styles,
        Lineup.ONE_STYLE: 3 * styles,
        Lineup.BRED_STYLE: 7 * styles,
    }


_FOUR_OR_MORE = {4: 50, 5: 15, 6: 17, 7: 8, 8: 10}

_PSYCHO = League(
    "psycho",
    _FOUR_OR_MORE,
    _shares(selves=38, guests=42, tricks=6, styles=14),
    prior_weight=0.025,
    shared_reward=0.15,
    wrong_call_penalty=0.002,
)
_STOCKHOLM = League(
    "stockholm",
    _FOUR_OR_MORE,
    _shares(selves=34, guests=30, tricks=6, styles=30),
    prior_weight=0.016,
    shared_reward=0.15,
    caught_lead_penalty=0.013,
)
LEAGUES = {
    "psycho": _PSYCHO,
    "psycho-2": League("psycho", {2: 1}, _shares(selves=58, guests=36, tricks=3, styles=3), prior_weight=0.025),
    "psycho-3": _PSYCHO._replace(sizes={3: 1}, shares=_shares(selves=38, guests=50, tricks=4, styles=8)),
    "stockholm": _STOCKHOLM,
    "stockholm-3": _STOCKHOLM._replace(
        sizes={3: 1},
        shares=_shares(selves=36, guests=50, tricks=4, styles=10),
        prior_weight=0.02,
        caught_lead_penalty=0.007,
    ),
    "classic": League(
        "classic",
        {2: 40, 3: 42, **_FOUR_OR_MORE},
        _shares(selves=36, guests=28, tricks=16, styles=20),
        prior_weight=0.004,
        prior_share_among_styles=0.25,
        exploiter_rate=2e-4,  # long games give a weak signal, and at the usual rate an exploiter gets worse
    ),
}
