"""The network while it trains: the policy that ships, and a critic that does not."""

import struct
from array import array
from pathlib import Path

import torch
from torch import Tensor

from game.ai.moves import Move
from game.ai.network import HEADER, WEIGHT_UNIT, read_layers
from tools.training import native

WIDTHS = (native.FEATURES, 128, 96, native.MOVES + native.RANK_FEATURES)
_CRITIC_WIDTH = 48


class Model:
    def __init__(self) -> None:
        self.policy = torch.nn.ModuleList(map(torch.nn.Linear, WIDTHS, WIDTHS[1:]))
        self.critic = torch.nn.Sequential(
            torch.nn.Linear(WIDTHS[-2] + native.SECRETS, _CRITIC_WIDTH),
            torch.nn.ReLU(),
            torch.nn.Linear(_CRITIC_WIDTH, 1),
        )
        self.policy[-1].weight.data *= 0.05
        # A beginner's instincts. A learner that starts by calling everything never wins, and so is slow to learn.
        self.policy[-1].bias.data[[Move.CALL, Move.TRUTH]] = torch.tensor([-2.0, 2.0])

    def parameters(self) -> list[Tensor]:
        return [*self.policy.parameters(), *self.critic.parameters()]

    def trunk(self, features: Tensor) -> Tensor:
        return self.policy[1](self.policy[0](features).relu_()).relu_()

    def scores(self, trunk: Tensor, by_rank: Tensor, open_choices: Tensor) -> Tensor:
        """Moves are scored outright. Ranks are scored by their own features, weighted as the network sees fit."""
        moves, weights = self.policy[2](trunk).split([native.MOVES, native.RANK_FEATURES], dim=1)
        rows = open_choices[:, native.MOVES :].any(dim=1).nonzero()[:, 0]
        scored = (by_rank.index_select(0, rows) * weights.index_select(0, rows)[:, None, :]).sum(dim=2)
        ranks = torch.zeros(len(trunk), native.RANKS).index_copy(0, rows, scored)
        return torch.cat([moves, ranks], dim=1).masked_fill(~open_choices, -50.0)

    def value(self, trunk: Tensor, secrets: Tensor) -> Tensor:
        """The chance of winning."""
        return self.critic(torch.cat([trunk, secrets], dim=1))[:, 0].sigmoid()

    def save(self, path: Path) -> None:
        """Write the policy as game.ai.network reads it."""
        parts = []
        for layer in self.policy:
            rows = torch.cat([layer.weight.T, layer.bias[None]]).detach()
            whole = (rows * WEIGHT_UNIT).round().clamp(-32767, 32767).long().flatten().tolist()
            parts += [HEADER.pack(layer.in_features, layer.out_features), struct.pack(f"<{len(whole)}h", *whole)]
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(b"".join(parts))
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        for layer, (width, weights) in zip(self.policy, read_layers(path.read_bytes()), strict=True):
            rows = torch.tensor(array("f", weights)).view(-1, width) / WEIGHT_UNIT
            layer.weight.data, layer.bias.data = rows[:-1].T.contiguous(), rows[-1].clone()
