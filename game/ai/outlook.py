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


class _Scaling(NamedTuple):
    """Of a logit. The network learns among its own kind, and is too sure at a table of mixed levels."""

    slope: float
    shift: float

    def chance(self, logit: float) -> float:
        return 1 / (1 + exp(-self.slope * logit - self.shift))


# Logistic fits to the forecasts of tools.opponents.calibration, for the weights that ship.
_WINS = {"psycho": _Scaling(0.45, 0.15), "stockholm": _Scaling(0.73, 0.07), "classic": _Scaling(0.93, 0.78)}
_LIES = {"psycho": _Scaling(0.56, -0.53), "stockholm": _Scaling(0.75, -0.51), "classic": _Scaling(0.74, -0.24)}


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
    wins = _WINS[view.rules.name]
    wins_after = {move: wins.chance(outputs[WINS_AFTER][move]) for move in moves}
    return Outlook(wins.chance(outputs[WIN]), wins_after, _lie_odds(view, mind, outputs[LIE]))


def _lie_odds(view: View, mind: Mind, logit: float) -> float | None:
    if view.top is None or view.top.seat == mind.me:
        return None
    return 1.0 if looks_wrong(view.top) or not mind.suspicion.could else _LIES[view.rules.name].chance(logit)
