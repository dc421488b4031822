"""Proximal policy optimisation for games in which the seats take turns unevenly."""

from typing import NamedTuple

import torch
from torch import Tensor

from tools.training import native
from tools.training.model import Model
from tools.training.tables import Decisions, Tables, blank_decisions

TABLES, STEPS, BATCH = 256, 256, 4096
_DISCOUNT, _TRACE, _CLIP = 0.997, 0.7, 0.2


class Experience(NamedTuple):
    """The decisions of one round, by step and table. The last step only says which games ended."""

    seen: Decisions
    choices: Tensor
    chances: Tensor
    values: Tensor


def blank_experience() -> Experience:
    choices = torch.zeros(STEPS, TABLES, dtype=torch.int64)
    return Experience(blank_decisions(STEPS + 1, TABLES), choices, *torch.zeros(2, STEPS, TABLES))


def play_round(tables: Tables, learner: Model, frozen: Model, into: Experience) -> None:
    steps = [Decisions(*parts) for parts in zip(*into.seen, strict=True)]
    tables.step(None, steps[0])
    with torch.inference_mode():
        for step, now in enumerate(steps[:-1]):
            trunk = learner.trunk(now.features)
            outputs, into.values[step] = learner.outputs(trunk), learner.value(trunk, now.secrets)
            rows = (now.player == native.FROZEN).nonzero()[:, 0]
            outputs.index_copy_(0, rows, frozen.outputs(frozen.trunk(now.features.index_select(0, rows))))
            tables.draw(outputs, now, into.choices[step], into.chances[step])
            tables.step(into.choices[step], steps[step + 1])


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
        usable = (known & (played.seen.player[:-1] == native.LEARNER)).flatten()
        of_a_rank = played.choices.flatten() >= native.MOVES
        outcomes, gains = (gains + played.values).flatten(), gains.flatten() / gains.flatten()[usable].std()
        batches = max(1, int(usable.sum()) // BATCH)
        kinds = [(usable & kind).nonzero()[:, 0] for kind in (~of_a_rank, of_a_rank)]
        for moves, ranks in zip(
            *[rows[torch.randperm(len(rows))].tensor_split(batches) for rows in kinds], strict=True
        ):
            self._loss(played, moves, ranks, gains, outcomes, curiosity).backward()
            self._descend(rate)

    def _loss(
        self, played: Experience, moves: Tensor, ranks: Tensor, gains: Tensor, outcomes: Tensor, curiosity: float
    ) -> Tensor:
        """`moves` and `ranks` number the decisions of each kind in a batch."""
        model, rows = self._model, torch.cat([moves, ranks])
        trunk, secrets = model.trunk(_take(played.seen.features, rows)), _take(played.seen.secrets, rows)
        for_moves, for_ranks = model.outputs(trunk).split([len(moves), len(ranks)])
        rank_scores = (_take(played.seen.by_rank, ranks) * for_ranks[:, None, native.MOVES :]).sum(dim=2)
        merit = 0.0
        for kind, scores, first in ((moves, for_moves[:, : native.MOVES], 0), (ranks, rank_scores, native.MOVES)):
            is_open = _take(played.seen.open, kind)[:, first : first + scores.shape[1]]
            log_chances = scores.masked_fill(~is_open, -50.0).log_softmax(dim=1)
            chances = log_chances.exp()
            ratio = chances.gather(1, _take(played.choices, kind)[:, None] - first)[:, 0] / _take(played.chances, kind)
            merit += torch.minimum(ratio * gains[kind], ratio.clamp(1 - _CLIP, 1 + _CLIP) * gains[kind]).sum()
            merit -= curiosity * (chances * log_chances).sum()
        misjudged = (model.value(trunk, secrets) - outcomes[rows]).square().mean()
        fooled = torch.nn.functional.binary_cross_entropy_with_logits(model.detector(trunk)[:, 0], secrets[:, 0])
        return 10 * misjudged + 0.3 * fooled - merit / len(rows)

    def _descend(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        for weight, momentum in zip(self._hidden, self._momenta, strict=True):
            momentum.lerp_(weight.grad, 0.1)
            weight.data.mul_(1 - 0.02 * rate).sub_(_orthogonalised(momentum), alpha=3 * rate)
            weight.grad = None


def _take(by_step_and_table: Tensor, rows: Tensor) -> Tensor:
    return by_step_and_table.flatten(0, 1).index_select(0, rows)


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
