"""The population of scripted tricks in the simulator. Weak tricks are replaced by mutations of the best."""

from math import sqrt
from random import Random

import torch

from tools.training import tricks
from tools.training.native import TRICKS
from tools.training.tricks import TRAITS, Trick

_PARENTS = 8
_FEWEST_GAMES = 16  # games before a clearly weak trick can be replaced
_ENOUGH_GAMES = 120  # games before any trick outside the best is replaced
_MEMORY = 600  # games, after which old results count less, because the network keeps changing


class TrickPopulation:
    def __init__(self, rng: Random, founders: list[Trick]) -> None:
        """The `founders` are never replaced, so that the learner cannot forget them."""
        self._rng = rng
        self._founders = founders[-TRICKS // 3 :]
        # Shared with the simulator: each row is a trick's traits, its games, and its wins above an even share.
        self.rows = torch.zeros(TRICKS, len(TRAITS) + 2, dtype=torch.float64)
        self.fill([*self._founders, *(tricks.offspring(founders, rng) for _ in range(TRICKS))][:TRICKS])
        self.tried = TRICKS

    def fill(self, members: list[Trick]) -> None:
        self.members = members
        self.rows[:] = torch.tensor([self._row(trick) for trick in members])

    def best(self, count: int) -> list[tuple[Trick, float]]:
        """The best tricks, each with the amount by which its share of wins exceeds an even share."""
        return [(self.members[index], self._lead(index)) for index in self._ranked()[:count]]

    def breed(self) -> None:
        best = self._ranked()[:_PARENTS]
        bar = self._lead(best[-1])
        parents = [self.members[index] for index in best]
        for index in range(TRICKS):
            games = self._games(index)
            hopeless = games >= _FEWEST_GAMES and self._lead(index) + 0.3 / sqrt(games) < bar
            if index >= len(self._founders) and index not in best and (hopeless or games >= _ENOUGH_GAMES):
                self.members[index] = tricks.offspring(parents, self._rng)
                self.rows[index] = torch.tensor(self._row(self.members[index]))
                self.tried += 1
            elif games > _MEMORY:
                self.rows[index, len(TRAITS) :] *= 0.7

    def _ranked(self) -> list[int]:
        """The tricks' indexes, best first, by a lower confidence bound on their share of wins."""
        return sorted(range(TRICKS), key=lambda index: 0.5 / sqrt(1 + self._games(index)) - self._lead(index))

    def _games(self, index: int) -> float:
        return float(self.rows[index, -2])

    def _lead(self, index: int) -> float:
        # The prior is eight lost games.
        return (float(self.rows[index, -1]) - 0.25 * 8) / (self._games(index) + 8)

    @staticmethod
    def _row(trick: Trick) -> list[float]:
        return [*(trick[trait] for trait in TRAITS), 0.0, 0.0]
