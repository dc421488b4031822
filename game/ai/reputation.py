"""Holding a player's past games against them: a known liar is called more, and a known soft touch is lied to more."""

from math import log
from statistics import fmean

from game.ai.candidates import JUNK_IN_A_LIE, Move
from game.ai.decision import Dossier, Habits
from game.ai.habits import USUAL_LIE_RATE, lie_rate, recent, usual_call_rate
from game.engine.rules import Rules
from game.engine.views import View

# The network sees the same counts, but trusts the game in hand so much more that a player would hardly feel remembered.
_GRUDGE = 4.0
_NERVE = 1.5
_CHANCES_TO_CONVINCE = 10
_SOFTEST = 2.0


def leanings(view: View, dossier: Dossier) -> dict[Move, float]:
    """All are nothing among strangers."""
    assert view.seat is not None
    callers = view.rules.callers(view.seat, len(view.seats))
    softness = fmean(_softness(recent(dossier[seat]), view.rules) for seat in callers)
    notoriety = lie_rate(recent(dossier[view.top.seat])) - USUAL_LIE_RATE if view.top else 0.0
    return {Move.CALL: _GRUDGE * notoriety} | dict.fromkeys(JUNK_IN_A_LIE, _NERVE * softness)


def _softness(habits: Habits, rules: Rules) -> float:
    """The log of how many times less than is usual they call."""
    usual = usual_call_rate(rules)
    prior = _CHANCES_TO_CONVINCE
    return min(_SOFTEST, log((habits.chances + prior) / (habits.calls / usual + prior)))
