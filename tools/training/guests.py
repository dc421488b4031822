"""The networks that visit the learner's tables. The more a guest wins, the more often it is invited."""

from math import exp
from random import Random

import torch

from tools.training import ppo
from tools.training.model import Model
from tools.training.native import Lineup, Player, Setup
from tools.training.progress import lead_of, tables_with

_AT_ONCE = 3
_ROUNDS_PER_TURN = 2  # then one of them is replaced; most of a guest's games are its own from start to end
_FIRST_LEAD = 0.4  # over an even share; it is high, so that a newcomer is soon invited
_LEAD_THAT_COUNTS = 0.08  # makes a guest e times as likely
_MEMORY = 0.75


class Guests:
    def __init__(self, setups: list[Setup], rng: Random) -> None:
        self.leads: dict[Model, float] = {}
        self.present: list[Model] = []
        self._setups = setups
        self._rng = rng
        self._rounds = 0

    def add(self, guest: Model) -> None:
        self.leads[guest] = _FIRST_LEAD
        self.present = self.present or [guest] * _AT_ONCE

    def draw(self) -> Model:
        return self._rng.choices([*self.leads], [exp(lead / _LEAD_THAT_COUNTS) for lead in self.leads.values()])[0]

    def after_round(self, played: ppo.Experience) -> None:
        alone = tables_with(self._setups, Lineup.ONE_GUEST)
        for index, guest in enumerate(self.present):
            at = alone & (torch.arange(ppo.TABLES) % _AT_ONCE == index)
            lead, games = lead_of(Player.GUEST, played, self._setups, at)
            self.leads[guest] = _MEMORY * self.leads[guest] + (1 - _MEMORY) * lead / max(1, games)
        self._rounds += 1
        if self.present and self._rounds % _ROUNDS_PER_TURN == 0:
            self.present[self._rounds // _ROUNDS_PER_TURN % _AT_ONCE] = self.draw()
