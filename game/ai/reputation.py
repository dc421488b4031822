"""Biases from past games: a known liar is called more, and a player who seldom calls is lied to more."""

from math import log
from statistics import fmean

from game.ai.candidates import JUNK_IN_A_LIE, Move
from game.ai.decision import Habits, TableHabits
from game.ai.habits import USUAL_LIE_RATE, lie_rate, recent, usual_call_rate
from game.engine.rules import Rules
from game.engine.views import View

# The network gets the same counts, but gives them so little weight that a player would not notice being remembered.
_CALL_WEIGHT = 4.0
_LIE_WEIGHT = 1.5
_PRIOR_CHANCES = 10
_MOST_RELUCTANCE = 2.0


def biases(view: View, past_habits: TableHabits) -> dict[Move, float]:
    """The amounts to add to the scores of calls and lies. All are zero among unknown players."""
    assert view.seat is not None
    callers = view.rules.callers(view.seat, len(view.seats))
    reluctance = fmean(_call_reluctance(recent(past_habits[seat]), view.rules) for seat in callers)
    excess_lie_rate = lie_rate(recent(past_habits[view.top.seat])) - USUAL_LIE_RATE if view.top else 0.0
    return {Move.CALL: _CALL_WEIGHT * excess_lie_rate} | dict.fromkeys(JUNK_IN_A_LIE, _LIE_WEIGHT * reluctance)


def _call_reluctance(habits: Habits, rules: Rules) -> float:
    """How much less than usual a player calls, as a log ratio."""
    usual = usual_call_rate(rules)
    prior = _PRIOR_CHANCES
    return min(_MOST_RELUCTANCE, log((habits.chances + prior) / (habits.calls / usual + prior)))
