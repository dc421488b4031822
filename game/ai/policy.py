"""Chooses a move: scores the candidates, adds the biases, and draws one at random by its score."""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from random import Random
from typing import Protocol, TypeVar

from game.ai import common_sense
from game.ai.beliefs import Beliefs
from game.ai.candidates import Choices, Move, Question
from game.ai.feature_table import RANK_WEIGHTS
from game.ai.features import FeatureBuilder
from game.ai.network import network_for, network_name
from game.engine.actions import Action, Call, Do
from game.engine.cards import Rank
from game.engine.views import View

T = TypeVar("T")

LONG_GAME = 300  # moves; after this choices get more random, so that no cycle of moves lasts for ever


class Scorer(Protocol):
    """Scores options as logits: one more point makes an option e times as likely against the others."""

    def moves(self, question: Question, focus: Rank | None, moves: list[Move], /) -> list[float]: ...

    def ranks(self, focus: Rank | None, move: Move, ranks: list[Rank], /) -> list[float]:
        """Score each rank as the one to lead or, given a focus, as the one to get rid of in `move`."""


class NetworkScorer:
    """Scores options with the trained network."""

    def __init__(self, view: View, beliefs: Beliefs, attentive: bool) -> None:
        self._network = network_for(network_name(view.rules.name, len(view.seats)))
        self._builder = FeatureBuilder(view, beliefs, attentive)

    def moves(self, question: Question, focus: Rank | None, moves: list[Move]) -> list[float]:
        scores = self._network(self._builder.features(question, focus))
        return [scores[move] for move in moves]

    def ranks(self, focus: Rank | None, move: Move, ranks: list[Rank]) -> list[float]:
        # The network outputs a weight for each rank feature, and a rank's score is the weighted sum.
        weights = self._network(self._builder.features(Question.JUNK if focus else Question.LEAD, focus, move))[
            RANK_WEIGHTS
        ]
        return [sum(map(mul, row, weights)) for row in self._builder.rank_features(focus, ranks)]


def choose(view: View, beliefs: Beliefs, scorer: Scorer, biases: Mapping[Move, float], rng: Random) -> Action | None:
    """Draw a move for the seat on turn. Out of turn, the result is a call or None."""
    assert view.seat is not None
    temperature = max(1.0, view.moves / LONG_GAME) ** 2

    def draw(options: Sequence[T], scores: Sequence[float]) -> T:
        best = max(scores)
        return rng.choices(options, [exp((score - best) / temperature) for score in scores])[0]

    def draw_move(question: Question, focus: Rank | None, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        scored = zip(moves, scorer.moves(question, focus, moves), strict=True)
        return draw(moves, [score + biases[move] for move, score in scored])

    if not view.may(Do.PLAY):
        return (
            Call(view.seat) if draw_move(Question.WATCH, view.rank_due, [Move.WAIT, Move.CALL]) is Move.CALL else None
        )
    leads = common_sense.sensible_leads(view, beliefs)
    choices = Choices(view, view.rank_due or draw(leads, scorer.ranks(None, Move.WAIT, leads)))
    move = draw_move(Question.TURN, choices.focus, common_sense.sensible_moves(view, beliefs, choices))
    if not choices.needs_junk(move):
        return choices.action(move)
    return choices.action(move, draw(choices.spare_ranks, scorer.ranks(choices.focus, move, choices.spare_ranks)))
