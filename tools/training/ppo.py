"""Proximal policy optimisation for games in which the seats take turns unevenly."""

import copy
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from game.ai.candidates import Move
from game.ai.feature_table import FEATURES
from tools.training import native
from tools.training.model import FAST_FLOAT, Model
from tools.training.native import Player
from tools.training.tables import Decisions, Tables, blank_decisions

TABLES = 384
STEPS = 192
BATCH = 3072
_DISCOUNT = 0.998
_TRACE = 0.7
_CLIP = 0.2
_AVERAGING = 0.05  # how far the running average of the weights moves towards them in a round
_LEAST_SAMPLED = 0.25  # the share that is learnt from, of the choices that were all but certain
_CRITICS_WARM_UP = 8  # rounds in which only the critic learns, since shipped weights come without one
_CRITICS_FIRST_RATE = 3e-3
_PRIOR_SHARE_FOR_RANKS = 0.35  # multiplies the weight for choices of rank, which are hidden and so need less mixing

_USUAL = torch.full((native.ALL_MOVES,), -1.0)
_USUAL[[Move.WAIT, Move.TRUTH]] = torch.tensor([1.0, 2.0])
_USUAL[[Move.CALL, Move.JOKER, Move.PAD_1, Move.BLUFF_1, Move.BLUFF_2]] = 0.5
_USUAL[[Move.PAD_2, Move.BLUFF_3, Move.BLUFF_4, Move.SNEAK_1]] = 0.0
_USUAL[[Move.SKIP, Move.DUMP]] = torch.tensor([-2.0, -4.0])


# A player with several networks uses the first at table 0, the second at table 1, and so on in turn.
Networks = Mapping[Player, Sequence[Model]]


class UpdateSettings(NamedTuple):
    """The settings of one update. leagues.py explains them. The tensors have a value for each table."""

    rate: float
    prior_weight: Tensor
    shared_reward: Tensor | float = 0.0
    wrong_call_penalty: Tensor | float = 0.0
    caught_lead_penalty: Tensor | float = 0.0
    average_weight: float = 0.0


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


def play_round(tables: Tables, networks: Networks, into: Experience) -> None:
    steps = [Decisions(*parts) for parts in zip(*into.seen, strict=True)]
    tables.step(None, steps[0])
    outputs = torch.zeros(TABLES, native.ALL_MOVES + native.RANK_FEATURES)
    seated = [
        (player, network, torch.arange(TABLES) % len(several) == index)
        for player, several in networks.items()
        for index, network in enumerate(several)
    ]
    with torch.inference_mode():
        for step, now in enumerate(steps[:-1]):
            for player, network, its_tables in seated:
                rows = ((now.player == player) & its_tables).nonzero()[:, 0]
                trunk = network.trunk(now.features.index_select(0, rows))
                outputs.index_copy_(0, rows, network.policy(trunk))
                if player in (Player.LEARNER, Player.EXPLOITER):
                    into.values[step].index_copy_(0, rows, network.value(trunk, now.secrets.index_select(0, rows)))
            tables.draw(outputs, now, into.choices[step], into.chances[step])
            tables.step(into.choices[step], steps[step + 1])


def advantages(played: Experience, settings: UpdateSettings) -> tuple[Tensor, Tensor]:
    """Each choice's advantage, and whether that is known, which needs its seat to have chosen again or finished."""
    seen = played.seen
    shape = (TABLES, native.SEATS)
    later_value = torch.zeros(shape)
    later_gain = torch.zeros(shape)
    later_known = torch.zeros(shape, dtype=torch.bool)
    gains = torch.zeros(STEPS, TABLES)
    known = torch.zeros(STEPS, TABLES, dtype=torch.bool)
    seats = torch.arange(native.SEATS)
    consolation = (seen.winning_player == Player.LEARNER) * settings.shared_reward
    rewards = torch.where(seen.winner[:, :, None] == seats, 1.0, consolation[:, :, None])
    penalties = (settings.caught_lead_penalty * torch.ones(TABLES))[:, None] * (seen.caught_lead[:, :, None] == seats)
    for step in reversed(range(STEPS)):
        ended = seen.ended[step + 1, :, None] > 0
        seat = seen.seat[step, :, None]
        value = played.values[step, :, None]
        later_value = (later_value - penalties[step + 1]).where(~ended, rewards[step + 1])
        later_gain = later_gain * ~ended
        later_known |= ended
        is_known = later_known.gather(1, seat)
        gain = is_known * (_DISCOUNT * (later_value + _TRACE * later_gain).gather(1, seat) - value)
        gains[step] = gain[:, 0]
        known[step] = is_known[:, 0]
        later_value.scatter_(1, seat, value)
        # What a whim led to says nothing about the choices before it.
        later_gain.scatter_(1, seat, gain * (played.chances[step, :, None] > 0))
        later_known.scatter_(1, seat, True)
    return gains, known


class _Targets(NamedTuple):
    """The training targets, with one value for every decision of a round."""

    gains: Tensor
    outcomes: Tensor
    prior_weights: Tensor
    average_weight: float
    weights: Tensor  # make up for the decisions that were not sampled
    unshared: Tensor  # whether the outcome is a plain chance of winning, with no shared reward


class Optimiser:
    """Updates the model. The hidden layers use orthogonalised momentum (Muon), and the other parameters use Adam."""

    def __init__(self, model: Model, player: Player) -> None:
        self._model = model
        self.average: Model = copy.deepcopy(model).requires_grad_(False)
        self._player = player
        self._rounds = 0
        self._hidden = [layer.weight for layer in model.hidden]
        self._momenta = [torch.zeros_like(weight) for weight in self._hidden]
        rest = [part for part in model.parameters() if all(part is not weight for weight in self._hidden)]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def learn(self, played: Experience, settings: UpdateSettings) -> None:
        self._rounds += 1
        critic_only = self._model.lacks_a_critic = self._model.lacks_a_critic and self._rounds <= _CRITICS_WARM_UP
        gains, known = advantages(played, settings)
        usable = (known & (played.seen.player[:-1] == self._player) & (played.chances > 0)).flatten()
        wrong_calls = (played.choices == Move.CALL) & (played.seen.secrets[:-1, :, 0] == 0)
        sampled = (_LEAST_SAMPLED + 2 * (1 - played.chances.flatten())).clamp(max=1)
        targets = _Targets(
            gains=(gains - settings.wrong_call_penalty * wrong_calls).flatten() / gains.flatten()[usable].std(),
            outcomes=(gains + played.values).flatten(),
            prior_weights=settings.prior_weight.repeat(STEPS),
            average_weight=settings.average_weight,
            weights=sampled[usable].mean() / sampled,
            unshared=(torch.zeros(TABLES) + settings.shared_reward == 0).repeat(STEPS),
        )
        usable &= torch.rand(len(usable)) < sampled
        of_a_rank = played.choices.flatten() >= native.ALL_MOVES
        batches = max(1, int(usable.sum()) // BATCH)
        kinds = [(usable & kind).nonzero()[:, 0] for kind in (~of_a_rank, of_a_rank)]
        for moves, ranks in zip(
            *[rows[torch.randperm(len(rows))].tensor_split(batches) for rows in kinds], strict=True
        ):
            self._loss(played, moves, ranks, targets).backward()
            self._descend(settings.rate, critic_only)
        self.average.move_towards(self._model, _AVERAGING)

    def _loss(self, played: Experience, moves: Tensor, ranks: Tensor, targets: _Targets) -> Tensor:
        """`moves` and `ranks` are the indexes of the batch's decisions of each kind."""
        model = self._model
        rows = torch.cat([moves, ranks])
        features = _take(played.seen.features, rows)
        secrets = _take(played.seen.secrets, rows)
        trunk = model.trunk(features)
        by_rank = _take(played.seen.by_rank, ranks)
        scores = _scores(model.policy(trunk), by_rank)
        average = scores
        if targets.average_weight:
            average = _scores(self.average.policy(self.average.trunk(features)), by_rank)
        gain_by_move, win, lie = model.forecasts(trunk).split([native.MOVES, 1, 1], dim=1)
        usual = _usual_scores(features[: len(moves)], lie[: len(moves), 0].detach())
        objective = _objective(played, moves, scores[0], usual, average[0], 0, targets)
        rank_targets = targets._replace(prior_weights=_PRIOR_SHARE_FOR_RANKS * targets.prior_weights)
        objective += _objective(played, ranks, scores[1], 0.0, average[1], native.ALL_MOVES, rank_targets)

        outcomes = targets.outcomes[rows]
        choices = _take(played.choices, rows)[:, None]
        weights = targets.weights[rows]
        value_loss = (weights * (model.value(trunk, secrets) - outcomes).square()).mean()
        win_after = win.detach() + gain_by_move.gather(1, choices.clamp(max=native.MOVES - 1)) * (
            choices < native.MOVES
        )
        forecast = torch.cat([win, win_after], dim=1)
        win_loss = cross_entropy(
            forecast, outcomes.clamp(0, 1)[:, None].expand(-1, 2), (weights * targets.unshared[rows])[:, None]
        )
        # Predicting lies trains the hidden layers faster than wins do.
        lie_loss = cross_entropy(lie[:, 0], secrets[:, 0], weights)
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


def _scores(outputs: Tensor, by_rank: Tensor) -> tuple[Tensor, Tensor]:
    """The scores of the moves, and of the ranks, for a batch whose last rows are the choices of a rank."""
    for_moves, for_ranks = outputs.split([len(outputs) - len(by_rank), len(by_rank)])
    return for_moves[:, : native.ALL_MOVES], (by_rank * for_ranks[:, None, native.ALL_MOVES :]).sum(dim=2)


def _usual_scores(features: Tensor, lie: Tensor) -> Tensor:
    """Logits for human-like play: mostly the truth and small lies, and more calls the likelier a lie is."""
    scores = _USUAL.repeat(len(lie), 1)
    scores[:, Move.CALL] += lie.clamp(-4, 4)
    # Whoever holds all four of a rank knows that nobody can disprove a claim of them.
    scores[:, Move.BLUFF_4] += 5.5 * features[:, FEATURES.index("focus.four_held")]
    return scores


def _objective(
    played: Experience,
    rows: Tensor,
    scores: Tensor,
    usual: Tensor | float,
    average: Tensor,
    first: int,
    targets: _Targets,
) -> Tensor:
    """PPO's clipped objective, minus a penalty for straying from `usual`. Score 0 is for choice number `first`."""
    is_open = _take(played.seen.open, rows)[:, first : first + scores.shape[1]]
    log_chances = scores.masked_fill(~is_open, -50.0).log_softmax(dim=1)
    gains = targets.gains[rows]
    chances = log_chances.exp()
    ratio = chances.gather(1, _take(played.choices, rows)[:, None] - first)[:, 0] / _take(played.chances, rows)
    penalty = targets.prior_weights[rows] * (chances * (log_chances - usual)).sum(dim=1)
    penalty += targets.average_weight * (chances * (log_chances - average.detach())).sum(dim=1)
    clipped = torch.minimum(ratio * gains, ratio.clamp(1 - _CLIP, 1 + _CLIP) * gains)
    return (targets.weights[rows] * (clipped - penalty)).sum()


def _take(by_step_and_table: Tensor, rows: Tensor) -> Tensor:
    return by_step_and_table.flatten(0, 1).index_select(0, rows)


def _orthogonalised(matrix: Tensor) -> Tensor:
    matrix = (matrix / (matrix.norm() + 1e-9)).to(FAST_FLOAT)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def wins_of(player: Player, played: Experience, tables: Tensor | bool = True) -> tuple[int, int]:
    """A player's wins, and the games that ended, at the tables in a mask."""
    ended = (played.seen.ended[1:] > 0) & tables
    return int((ended & (played.seen.winning_player[1:] == player)).sum()), int(ended.sum())
