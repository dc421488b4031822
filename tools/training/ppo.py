"""Proximal policy optimisation for games in which the seats take turns unevenly."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from game.ai.candidates import JUNK_IN_A_LIE, Move
from game.ai.feature_table import FEATURES
from tools.training import native
from tools.training.model import Model
from tools.training.native import Lineup, Player
from tools.training.tables import Decisions, Tables, blank_decisions

TABLES = 256
STEPS = 256
BATCH = 4096
_DISCOUNT = 0.998
_TRACE = 0.7
_CLIP = 0.2
_CRITICS_FIRST_RATE = 3e-3
_PRIOR_SHARE_FOR_RANKS = 0.35  # multiplies the weight for choices of rank, which are hidden and so need less mixing

_USUAL = torch.full((native.ALL_MOVES,), -1.0)
_USUAL[[Move.WAIT, Move.TRUTH]] = torch.tensor([1.0, 2.0])
_USUAL[[Move.CALL, Move.JOKER, Move.PAD_1, Move.BLUFF_1, Move.BLUFF_2]] = 0.5
_USUAL[[Move.PAD_2, Move.BLUFF_3, Move.BLUFF_4, Move.SNEAK_1]] = 0.0
_USUAL[[Move.SKIP, Move.DUMP]] = torch.tensor([-2.0, -4.0])


class UpdateSettings(NamedTuple):
    """The settings of one update. leagues.py explains them. The tensors have a value for each table."""

    rate: float
    prior_weight: Tensor
    shared_reward: Tensor
    wrong_call_penalty: float


class Experience(NamedTuple):
    """The decisions of one round, by step and table. The last step only says which games ended."""

    seen: Decisions
    choices: Tensor
    chances: Tensor
    values: Tensor


def use_one_core(seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def blank_experience() -> Experience:
    choices = torch.zeros(STEPS, TABLES, dtype=torch.int64)
    return Experience(blank_decisions(STEPS + 1, TABLES), choices, *torch.zeros(2, STEPS, TABLES))


def play_round(tables: Tables, learner: Model, frozen: Model, into: Experience) -> None:
    steps = [Decisions(*parts) for parts in zip(*into.seen, strict=True)]
    tables.step(None, steps[0])
    with torch.inference_mode():
        for step, now in enumerate(steps[:-1]):
            trunk = learner.trunk(now.features)
            outputs = learner.policy(trunk)
            into.values[step] = learner.value(trunk, now.secrets)
            rows = (now.player == Player.FROZEN).nonzero()[:, 0]
            outputs.index_copy_(0, rows, frozen.policy(frozen.trunk(now.features.index_select(0, rows))))
            tables.draw(outputs, now, into.choices[step], into.chances[step])
            tables.step(into.choices[step], steps[step + 1])


def advantages(played: Experience, shared_reward: Tensor) -> tuple[Tensor, Tensor]:
    """Each choice's advantage, and whether that is known, which needs its seat to have chosen again or finished."""
    seen = played.seen
    shape = (TABLES, native.SEATS)
    later_value = torch.zeros(shape)
    later_gain = torch.zeros(shape)
    later_known = torch.zeros(shape, dtype=torch.bool)
    gains = torch.zeros(STEPS, TABLES)
    known = torch.zeros(STEPS, TABLES, dtype=torch.bool)
    consolation = (seen.winning_player == Player.LEARNER) * shared_reward
    rewards = torch.where(seen.winner[:, :, None] == torch.arange(native.SEATS), 1.0, consolation[:, :, None])
    for step in reversed(range(STEPS)):
        ended = seen.ended[step + 1, :, None] > 0
        seat = seen.seat[step, :, None]
        value = played.values[step, :, None]
        later_value = later_value.where(~ended, rewards[step + 1])
        later_gain = later_gain * ~ended
        later_known |= ended
        is_known = later_known.gather(1, seat)
        gain = is_known * (_DISCOUNT * (later_value + _TRACE * later_gain).gather(1, seat) - value)
        gains[step] = gain[:, 0]
        known[step] = is_known[:, 0]
        later_value.scatter_(1, seat, value)
        later_gain.scatter_(1, seat, gain)
        later_known.scatter_(1, seat, True)
    return gains, known


class _Targets(NamedTuple):
    """The training targets, with one value for every decision of a round."""

    gains: Tensor
    outcomes: Tensor
    prior_weights: Tensor
    unshared: Tensor  # whether the outcome is a plain chance of winning, with no shared reward


class Optimiser:
    """Updates the model. The hidden layers use orthogonalised momentum (Muon), and the other parameters use Adam."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._hidden = [layer.weight for layer in model.hidden]
        self._momenta = [torch.zeros_like(weight) for weight in self._hidden]
        rest = [part for part in model.parameters() if all(part is not weight for weight in self._hidden)]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def learn(self, played: Experience, settings: UpdateSettings, critic_only: bool = False) -> None:
        gains, known = advantages(played, settings.shared_reward)
        usable = (known & (played.seen.player[:-1] == Player.LEARNER)).flatten()
        wrong_calls = (played.choices == Move.CALL) & (played.seen.secrets[:-1, :, 0] == 0)
        targets = _Targets(
            gains=(gains - settings.wrong_call_penalty * wrong_calls).flatten() / gains.flatten()[usable].std(),
            outcomes=(gains + played.values).flatten(),
            prior_weights=settings.prior_weight.repeat(STEPS),
            unshared=(settings.shared_reward == 0).repeat(STEPS),
        )
        of_a_rank = played.choices.flatten() >= native.ALL_MOVES
        batches = max(1, int(usable.sum()) // BATCH)
        kinds = [(usable & kind).nonzero()[:, 0] for kind in (~of_a_rank, of_a_rank)]
        for moves, ranks in zip(
            *[rows[torch.randperm(len(rows))].tensor_split(batches) for rows in kinds], strict=True
        ):
            self._loss(played, moves, ranks, targets).backward()
            self._descend(settings.rate, critic_only)

    def _loss(self, played: Experience, moves: Tensor, ranks: Tensor, targets: _Targets) -> Tensor:
        """`moves` and `ranks` are the indexes of the batch's decisions of each kind."""
        model = self._model
        rows = torch.cat([moves, ranks])
        features = _take(played.seen.features, rows)
        secrets = _take(played.seen.secrets, rows)
        trunk = model.trunk(features)
        for_moves, for_ranks = model.policy(trunk).split([len(moves), len(ranks)])
        rank_scores = (_take(played.seen.by_rank, ranks) * for_ranks[:, None, native.ALL_MOVES :]).sum(dim=2)
        gain_by_move, win, lie = model.forecasts(trunk).split([native.MOVES, 1, 1], dim=1)
        usual = _usual_scores(features[: len(moves)], lie[: len(moves), 0].detach())
        objective = _objective(played, moves, for_moves[:, : native.ALL_MOVES], usual, 0, targets)
        rank_targets = targets._replace(prior_weights=_PRIOR_SHARE_FOR_RANKS * targets.prior_weights)
        objective += _objective(played, ranks, rank_scores, 0.0, native.ALL_MOVES, rank_targets)

        outcomes = targets.outcomes[rows]
        choices = _take(played.choices, rows)[:, None]
        value_loss = (model.value(trunk, secrets) - outcomes).square().mean()
        win_after = win.detach() + gain_by_move.gather(1, choices.clamp(max=native.MOVES - 1)) * (
            choices < native.MOVES
        )
        forecast = torch.cat([win, win_after], dim=1)
        win_loss = cross_entropy(
            forecast, outcomes.clamp(0, 1)[:, None].expand(-1, 2), targets.unshared[rows, None].float()
        )
        # Predicting lies trains the hidden layers faster than wins do.
        lie_loss = cross_entropy(lie[:, 0], secrets[:, 0])
        return 10 * value_loss + win_loss + 0.5 * lie_loss - objective / len(rows)

    def _descend(self, rate: float, critic_only: bool) -> None:
        if critic_only:
            for part in (*self._model.hidden.parameters(), *self._model.policy.parameters()):
                part.grad = None
        self._adam.param_groups[0]["lr"] = _CRITICS_FIRST_RATE if critic_only else rate
        self._adam.step()
        self._adam.zero_grad()
        for weight, momentum in zip(self._hidden, self._momenta, strict=True):
            if weight.grad is not None:
                momentum.lerp_(weight.grad, 0.1)
                weight.data.mul_(1 - 0.02 * rate).sub_(_orthogonalised(momentum), alpha=3 * rate)
                weight.grad = None
        self._model.mask_features()


def _usual_scores(features: Tensor, lie: Tensor) -> Tensor:
    """Logits for human-like play: mostly the truth and small lies, and more calls the likelier a lie is."""
    scores = _USUAL.repeat(len(lie), 1)
    scores[:, Move.CALL] += lie.clamp(-4, 4)
    # Whoever holds all four of a rank knows that nobody can disprove a claim of them.
    scores[:, Move.BLUFF_4] += 5.5 * features[:, FEATURES.index("focus.four_held")]
    return scores


def _objective(
    played: Experience, rows: Tensor, scores: Tensor, usual: Tensor | float, first: int, targets: _Targets
) -> Tensor:
    """PPO's clipped objective, minus a penalty for straying from `usual`. Score 0 is for choice number `first`."""
    is_open = _take(played.seen.open, rows)[:, first : first + scores.shape[1]]
    log_chances = scores.masked_fill(~is_open, -50.0).log_softmax(dim=1)
    gains = targets.gains[rows]
    chances = log_chances.exp()
    ratio = chances.gather(1, _take(played.choices, rows)[:, None] - first)[:, 0] / _take(played.chances, rows)
    divergence = (chances * (log_chances - usual)).sum(dim=1)
    return (
        torch.minimum(ratio * gains, ratio.clamp(1 - _CLIP, 1 + _CLIP) * gains)
        - targets.prior_weights[rows] * divergence
    ).sum()


def _take(by_step_and_table: Tensor, rows: Tensor) -> Tensor:
    return by_step_and_table.flatten(0, 1).index_select(0, rows)


def _orthogonalised(matrix: Tensor) -> Tensor:
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def first_seat_wins(played: Experience, tables: Tensor) -> tuple[int, int]:
    """The wins of seat 0, which is always the learner's, and the games that ended, at the tables in a mask."""
    ended = (played.seen.ended[1:] > 0) & tables
    return int((ended & (played.seen.winner[1:] == 0)).sum()), int(ended.sum())


class Report:
    """Running shares for the progress bar."""

    def __init__(self) -> None:
        self._parts: dict[str, float] = defaultdict(float)
        self._wholes: dict[str, float] = defaultdict(float)

    def after(self, played: Experience, at: Mapping[Lineup, Tensor]) -> dict[str, str]:
        choices = played.choices[:, at[Lineup.SELVES]]
        lie_on_top = played.seen.secrets[:-1, at[Lineup.SELVES], 0] > 0
        calls = choices == Move.CALL
        plays = (choices >= Move.TRUTH) & (choices < native.MOVES)
        counts = {
            "v_style": first_seat_wins(played, at[Lineup.ONE_STYLE]),
            "v_bred": first_seat_wins(played, at[Lineup.BRED_STYLE]),
            "lies": (int(torch.isin(choices, torch.tensor(list(JUNK_IN_A_LIE))).sum()), int(plays.sum())),
            "called": (int(calls.sum()), int(plays.sum())),
            "rightly": (int((calls & lie_on_top).sum()), int(calls.sum())),
        }
        for name, (part, whole) in counts.items():
            self._parts[name] = 0.9 * self._parts[name] + part
            self._wholes[name] = 0.9 * self._wholes[name] + whole
        return {name: f"{self._parts[name] / max(1, self._wholes[name]):.0%}" for name in counts}
