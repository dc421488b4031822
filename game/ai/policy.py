"""Choosing a move: what is open is scored, leanings are added, and chance does the rest."""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from random import Random
from typing import Protocol, TypeVar

from game.ai.beliefs import Mind
from game.ai.candidates import Choices, Move, Question
from game.ai.feature_table import RANK_WEIGHTS
from game.ai.features import Situation
from game.ai.network import network_for
from game.engine.actions import Action, Call, Do
from game.engine.cards import RANKS, Rank
from game.engine.views import View

T = TypeVar("T")

_LONG_GAME = 300  # moves; from here on choices loosen, so that no round of habits goes on for ever


class Judge(Protocol):
    """Scores options. A point more makes one e times as likely against the others."""

    def moves(self, question: Question, focus: Rank | None, moves: list[Move], /) -> list[float]: ...

    def ranks(self, focus: Rank | None, move: Move, ranks: list[Rank], /) -> list[float]:
        """As the rank to lead or, given a focus, as the one to get rid of in that move."""


class NetworkJudge:
    """The trained network's judgement."""

    def __init__(self, view: View, mind: Mind, attentive: bool) -> None:
        self._network = network_for(view.rules.name)
        self._situation = Situation(view, mind, attentive)

    def moves(self, question: Question, focus: Rank | None, moves: list[Move]) -> list[float]:
        scores = self._network(self._situation.features(question, focus))
        return [scores[move] for move in moves]

    def ranks(self, focus: Rank | None, move: Move, ranks: list[Rank]) -> list[float]:
        # After the moves' scores, the network says how much each feature of a rank counts here.
        weights = self._network(self._situation.features(Question.JUNK if focus else Question.LEAD, focus, move))[
            RANK_WEIGHTS
        ]
        return [sum(map(mul, row, weights)) for row in self._situation.rank_features(focus, ranks)]


def choose(view: View, judge: Judge, leanings: Mapping[Move, float], rng: Random) -> Action | None:
    """A move for a seat whose turn it is; out of turn, a call or nothing."""
    assert view.seat is not None
    looseness = max(1.0, view.moves / _LONG_GAME) ** 2

    def draw(options: Sequence[T], scores: Sequence[float]) -> T:
        best = max(scores)
        return rng.choices(options, [exp((score - best) / looseness) for score in scores])[0]

    def draw_move(question: Question, focus: Rank | None, moves: list[Move]) -> Move:
        scored = zip(moves, judge.moves(question, focus, moves), strict=True)
        return draw(moves, [score + leanings[move] for move, score in scored])

    if not view.may(Do.PLAY):
        return (
            Call(view.seat) if draw_move(Question.WATCH, view.rank_due, [Move.WAIT, Move.CALL]) is Move.CALL else None
        )
    choices = Choices(view, view.rank_due or draw(RANKS, judge.ranks(None, Move.WAIT, list(RANKS))))
    move = draw_move(Question.TURN, choices.focus, choices.open_moves())
    if not choices.needs_junk(move):
        return choices.action(move)
    return choices.action(move, draw(choices.spare_ranks, judge.ranks(choices.focus, move, choices.spare_ranks)))
