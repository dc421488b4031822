"""The simulator's tables, as tensors."""

import ctypes
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from tools.training import native
from tools.training.trick_population import TrickPopulation


class Decisions(NamedTuple):
    """One waiting decision for each table, laid out as in simulator.c."""

    features: Tensor
    by_rank: Tensor
    secrets: Tensor
    open: Tensor
    seat: Tensor
    player: Tensor
    caught_lead: Tensor
    ended: Tensor
    winner: Tensor
    winning_player: Tensor


def blank_decisions(*shape: int) -> Decisions:
    return Decisions(
        torch.zeros(*shape, native.FEATURES),
        torch.zeros(*shape, native.RANKS, native.RANK_FEATURES),
        torch.zeros(*shape, native.SECRETS),
        torch.zeros(*shape, native.CHOICES, dtype=torch.bool),
        *(torch.zeros(shape, dtype=torch.int64) for _ in range(6)),
    )


def _pointers(decisions: Decisions) -> ctypes.Array[ctypes.c_void_p]:
    return (ctypes.c_void_p * len(decisions))(*(part.data_ptr() for part in decisions))


class Tables:
    def __init__(
        self, game: str, setups: Sequence[native.Setup], seed: int, population: TrickPopulation | None = None
    ) -> None:
        self._count = len(setups)
        self._library = native.simulator()
        self._population = population
        numbers = native.packed(setups)
        tricks = population.rows.data_ptr() if population else None
        self._games = self._library.open_tables(self._count, native.GAME_NUMBERS[game], numbers, tricks, seed)

    def draw(self, outputs: Tensor, now: Decisions, choices: Tensor, chances: Tensor) -> None:
        """Fill in a choice for every table, and its chance, from the network's outputs."""
        drawn = choices.data_ptr(), chances.data_ptr()
        self._library.draw_choices(self._games, self._count, outputs.data_ptr(), _pointers(now), *drawn)

    def step(self, choices: Tensor | None, into: Decisions) -> None:
        """Make a choice at every table, if any are given, and describe the decisions that then wait."""
        chosen = None if choices is None else choices.data_ptr()
        self._library.step_tables(self._games, self._count, chosen, _pointers(into))

    def __del__(self) -> None:
        self._library.close_tables(self._games)
