"""The network as it is trained. The critic, which sees hidden cards, and the scores of rogue moves are not shipped."""

import copy
import struct
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import Linear
from torch.nn.functional import linear

from game.ai.candidates import Move
from game.ai.feature_table import FEATURES, FINGERPRINT, LIE, RANK_WEIGHTS, SCORES, WIN, WINS_AFTER
from game.ai.network import HEADER, WEIGHT_UNIT, read_layers
from tools.training import native

# Where the processor has 16-bit floats, they make training much faster.
FAST_FLOAT = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32

_WIDTHS = (native.FEATURES, 192, 128)
_CRITIC_WIDTH = 64
_ROGUE_MOVES = slice(native.MOVES, native.ALL_MOVES)


class Model(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, without: Sequence[str] = ()) -> None:
        """The model ignores the features whose names contain any word in `without`."""
        super().__init__()
        self.hidden = torch.nn.ModuleList(map(Linear, _WIDTHS, _WIDTHS[1:]))
        self.policy = Linear(_WIDTHS[-1], native.ALL_MOVES + native.RANK_FEATURES)
        # What each move adds to the logit of winning, then that logit itself, then the logit of a lie on top.
        self.forecasts = Linear(_WIDTHS[-1], native.MOVES + 2)
        self.critic = torch.nn.Sequential(
            Linear(_WIDTHS[-1] + native.SECRETS, _CRITIC_WIDTH), torch.nn.ReLU(), Linear(_CRITIC_WIDTH, 1)
        )
        self.register_buffer("sight", torch.tensor([float(all(word not in n for word in without)) for n in FEATURES]))
        self.lacks_a_critic = False
        self.policy.weight.data *= 0.05
        self.forecasts.weight.data *= 0.05
        # Start with few calls and mostly true plays. A learner that calls everything never wins, so it learns slowly.
        self.policy.bias.data[[Move.CALL, Move.TRUTH]] = torch.tensor([-2.0, 2.0])
        self.policy.bias.data[_ROGUE_MOVES] = -2.0
        self.mask_features()

    def mask_features(self) -> None:
        """Zero the first layer's weights for the features that the model ignores."""
        self.hidden[0].weight.data *= self.sight

    def sharpened(self, times: float) -> "Model":
        """A copy with its policy scores multiplied, so that it chooses its best move more often."""
        surer = copy.deepcopy(self)
        for part in surer.policy.parameters():
            part.data *= times
        return surer

    def move_towards(self, other: "Model", share: float) -> None:
        for own, others in zip(self.parameters(), other.parameters(), strict=True):
            own.data.lerp_(others.data, share)

    def trunk(self, features: Tensor) -> Tensor:
        signals = features.to(FAST_FLOAT)
        for layer in self.hidden:
            signals = linear(signals, layer.weight.to(FAST_FLOAT), layer.bias.to(FAST_FLOAT)).relu_()
        return signals.float()

    def value(self, trunk: Tensor, secrets: Tensor) -> Tensor:
        """The critic's estimate of the chance of winning."""
        return self.critic(torch.cat([trunk, secrets], dim=1))[:, 0].sigmoid()

    def save(self, path: Path) -> None:
        """Save in the format of game.ai.network or, to a .pt file, save everything so that training can be resumed."""
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        if path.suffix == ".pt":
            torch.save(self.state_dict(), unfinished)
        else:
            unfinished.write_bytes(FINGERPRINT + b"".join(map(_packed, [*map(_rows, self.hidden), self._outputs()])))
        unfinished.replace(path)

    def load(self, path: Path) -> "Model":
        if path.suffix == ".pt":
            self.load_state_dict(torch.load(path))
            return self
        self.lacks_a_critic = True
        *hidden, last = (
            torch.tensor(struct.unpack(f"<{len(weights) // 2}h", weights)).view(-1, width) / WEIGHT_UNIT
            for width, weights in read_layers(path.read_bytes())
        )
        win = last[:, [WIN]]
        policy = [last[:, SCORES], _rows(self.policy)[:, _ROGUE_MOVES], last[:, RANK_WEIGHTS]]
        forecasts = [last[:, WINS_AFTER] - win, win, last[:, [LIE]]]
        layers = [*self.hidden, self.policy, self.forecasts]
        for layer, rows in zip(layers, [*hidden, torch.cat(policy, dim=1), torch.cat(forecasts, dim=1)], strict=True):
            layer.weight.data = rows[:-1].T.contiguous()
            layer.bias.data = rows[-1].clone()
        return self

    def _outputs(self) -> Tensor:
        scores, _, rank_weights = _rows(self.policy).tensor_split([native.MOVES, native.ALL_MOVES], dim=1)
        gains, win, lie = _rows(self.forecasts).split([native.MOVES, 1, 1], dim=1)
        return torch.cat([scores, rank_weights, gains + win, win, lie], dim=1)


def _rows(layer: Linear) -> Tensor:
    """A layer's weights as one row for each input, followed by a row of biases."""
    return torch.cat([layer.weight.T, layer.bias[None]]).detach()


def _packed(rows: Tensor) -> bytes:
    whole = (rows * WEIGHT_UNIT).round().clamp(-32767, 32767).long().flatten().tolist()
    return HEADER.pack(len(rows) - 1, rows.shape[1]) + struct.pack(f"<{len(whole)}h", *whole)
