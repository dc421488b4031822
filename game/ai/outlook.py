"""What the network foresees from one seat's own view: its chance of winning, and the odds of a lie."""

from math import exp
from typing import NamedTuple

from game.ai.feature_table import LIE, WIN, WINS_AFTER
from game.ai.features import Situation
from game.ai.mind import Mind
from game.ai.moves import Choices, Move, Question
from game.ai.network import network_for
from game.ai.suspicion import looks_wrong
from game.engine.actions import Do
from game.engine.cards import Rank
from game.engine.views import View


class Outlook(NamedTuple):
    win: float
    wins_after: dict[Move, float]  # for each move that is open
    lie: float | None  # of the top play, if it is a rival's


def outlook(view: View, mind: Mind, lead: Rank | None = None) -> Outlook:
    """For a seat that has cards, in open play. On a lead, `wins_after` is for leading that rank, if one is given."""
    mind.catch_up(view)
    focus = view.rank_due or lead
    if not view.may(Do.PLAY):
        question, moves = Question.WATCH, [Move.WAIT, Move.CALL] if view.may(Do.CALL) else []
    elif focus is None:
        question, moves = Question.LEAD, []
    else:
        question, moves = Question.TURN, Choices(view, focus).open_moves()
    outputs = network_for(view.rules.name)(Situation(view, mind).features(question, focus))
    wins_after = {move: _chance(outputs[WINS_AFTER][move]) for move in moves}
    return Outlook(_chance(outputs[WIN]), wins_after, _lie_odds(view, mind, outputs[LIE]))


def _lie_odds(view: View, mind: Mind, logit: float) -> float | None:
    if view.top is None or view.top.seat == mind.me:
        return None
    return 1.0 if looks_wrong(view.top) or not mind.suspicion.could else _chance(logit)


def _chance(logit: float) -> float:
    return 1 / (1 + exp(-logit))
