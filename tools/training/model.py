"""The network while it trains: the policy that ships, and a critic and a lie detector that do not."""

import struct
from pathlib import Path

import torch
from torch import Tensor

from game.ai.moves import Move
from game.ai.network import HEADER, WEIGHT_UNIT, read_layers
from tools.training import native

WIDTHS = (native.FEATURES, 192, 128, native.MOVES + native.RANK_FEATURES)
_CRITIC_WIDTH = 64


class Model:
    def __init__(self) -> None:
        self.policy = torch.nn.ModuleList(map(torch.nn.Linear, WIDTHS, WIDTHS[1:]))
        self.critic = torch.nn.Sequential(
            torch.nn.Linear(WIDTHS[-2] + native.SECRETS, _CRITIC_WIDTH),
            torch.nn.ReLU(),
            torch.nn.Linear(_CRITIC_WIDTH, 1),
        )
        self.detector = torch.nn.Linear(WIDTHS[-2], 1)  # guessing at lies teaches the hidden layers faster than wins do
        self.policy[-1].weight.data *= 0.05
        # A beginner's instincts. A learner that starts by calling everything never wins, and so is slow to learn.
        self.policy[-1].bias.data[[Move.CALL, Move.TRUTH]] = torch.tensor([-2.0, 2.0])

    def parameters(self) -> list[Tensor]:
        return [*self.policy.parameters(), *self.critic.parameters(), *self.detector.parameters()]

    def trunk(self, features: Tensor) -> Tensor:
        return self.policy[1](self.policy[0](features).relu_()).relu_()

    def outputs(self, trunk: Tensor) -> Tensor:
        """A score for each move, and then a weight for each feature of a rank."""
        return self.policy[2](trunk)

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
            rows = torch.tensor(struct.unpack(f"<{len(weights) // 2}h", weights)).view(-1, width) / WEIGHT_UNIT
            layer.weight.data, layer.bias.data = rows[:-1].T.contiguous(), rows[-1].clone()
