"""Proximal policy optimisation for games in which the seats take turns unevenly."""

from typing import NamedTuple

import torch
from torch import Tensor

from tools.training import native
from tools.training.model import Model
from tools.training.tables import Decisions, Tables, blank_decisions

TABLES, STEPS, BATCH = 512, 128, 2048
_DISCOUNT, _TRACE, _CLIP = 0.997, 0.7, 0.2


class Experience(NamedTuple):
    """The decisions of one round, by step and table. The last step only says which games ended."""

    seen: Decisions
    choices: Tensor
    log_chances: Tensor
    values: Tensor


def blank_experience() -> Experience:
    choices = torch.zeros(STEPS, TABLES, dtype=torch.int64)
    return Experience(blank_decisions(STEPS + 1, TABLES), choices, *torch.zeros(2, STEPS, TABLES))


def play_round(tables: Tables, learner: Model, frozen: Model, quirks: Tensor, into: Experience) -> None:
    """`quirks` are added to the frozen player's scores, one row for each table."""
    now = Decisions(*(part[0] for part in into.seen))
    tables.step(None, now)
    with torch.no_grad():
        for step in range(STEPS):
            trunk = learner.trunk(now.features)
            scores = learner.scores(trunk, now.by_rank, now.open)
            rows = (now.player == native.FROZEN).nonzero()[:, 0]
            others = frozen.scores(frozen.trunk(now.features[rows]), now.by_rank[rows], now.open[rows])
            scores[rows] = others + quirks[rows]
            log_chances = scores.log_softmax(dim=1)
            sums = (log_chances.exp() * now.open).cumsum(dim=1)
            into.choices[step] = (sums < (1 - torch.rand(TABLES, 1)) * sums[:, -1:]).sum(dim=1)
            into.log_chances[step] = log_chances.gather(1, into.choices[step, :, None])[:, 0]
            into.values[step] = learner.value(trunk, now.secrets)
            now = Decisions(*(part[step + 1] for part in into.seen))
            tables.step(into.choices[step], now)


def advantages(played: Experience) -> tuple[Tensor, Tensor]:
    """How much better each choice did than expected, and whether that is known: its seat chose again or finished."""
    seen, shape = played.seen, (TABLES, native.SEATS)
    later_value, later_gain, later_known = torch.zeros(shape), torch.zeros(shape), torch.zeros(shape, dtype=torch.bool)
    gains, known = torch.zeros(STEPS, TABLES), torch.zeros(STEPS, TABLES, dtype=torch.bool)
    for step in reversed(range(STEPS)):
        ended, seat, value = seen.ended[step + 1, :, None] > 0, seen.seat[step, :, None], played.values[step, :, None]
        won = seen.winner[step + 1, :, None] == torch.arange(native.SEATS)
        later_value, later_gain = later_value.where(~ended, won.float()), later_gain * ~ended
        later_known |= ended
        is_known = later_known.gather(1, seat)
        gain = is_known * (_DISCOUNT * (later_value + _TRACE * later_gain).gather(1, seat) - value)
        gains[step], known[step] = gain[:, 0], is_known[:, 0]
        later_value.scatter_(1, seat, value)
        later_gain.scatter_(1, seat, gain)
        later_known.scatter_(1, seat, True)
    return gains, known


class Improver:
    """Adam for the small parts. The hidden layers take orthogonalised momentum (Muon)."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._hidden = [layer.weight for layer in model.policy[:-1]]
        self._momenta = [torch.zeros_like(weight) for weight in self._hidden]
        rest = [part for part in model.parameters() if all(part is not weight for weight in self._hidden)]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def learn(self, played: Experience, rate: float, curiosity: float) -> None:
        gains, known = advantages(played)
        rows = (known & (played.seen.player[:-1] == native.LEARNER)).flatten().nonzero()[:, 0]
        spread = gains.flatten()[rows].std()
        parts = (*played.seen[:4], played.choices, played.log_chances, gains / spread, gains + played.values)
        for batch in rows[torch.randperm(len(rows))].tensor_split(max(1, len(rows) // BATCH)):
            self._loss([part.flatten(0, 1).index_select(0, batch) for part in parts], curiosity).backward()
            self._descend(rate)

    def _loss(self, batch: list[Tensor], curiosity: float) -> Tensor:
        features, by_rank, secrets, open_choices, choices, before, gains, outcomes = batch
        trunk = self._model.trunk(features)
        log_chances = self._model.scores(trunk, by_rank, open_choices).log_softmax(dim=1)
        ratio = (log_chances.gather(1, choices[:, None])[:, 0] - before).exp()
        gained = torch.minimum(ratio * gains, ratio.clamp(1 - _CLIP, 1 + _CLIP) * gains).mean()
        entropy = -(log_chances.exp() * log_chances).sum(dim=1).mean()
        misjudged = (self._model.value(trunk, secrets) - outcomes).square().mean()
        return 10 * misjudged - gained - curiosity * entropy

    def _descend(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        for weight, momentum in zip(self._hidden, self._momenta, strict=True):
            momentum.lerp_(weight.grad, 0.1)
            weight.data.mul_(1 - 0.02 * rate).sub_(_orthogonalised(momentum), alpha=3 * rate)
            weight.grad = None


def _orthogonalised(matrix: Tensor) -> Tensor:
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def first_seat_wins(played: Experience, tables: Tensor) -> tuple[int, int]:
    """At the tables marked: the wins of seat 0, which is always the learner's, and the games that ended."""
    ended = (played.seen.ended[1:] > 0) & tables
    return int((ended & (played.seen.winner[1:] == 0)).sum()), int(ended.sum())
