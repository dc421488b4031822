"""Advice on answering last cards and on stealing a joker. The best move is obvious, so the chances are rough."""

from game.coach import clues
from game.coach.odds import odds_of
from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Steal, Tod
from game.engine.events import faults_of
from game.engine.views import View

_ANOTHER_DOES_IT = 0.8  # the chance that another seat calls or catches what this seat lets go


def chances(view: View, lie: float) -> list[tuple[Action, float]]:
    """Each possible answer with its chance of winning, best first."""
    seat = view.seat
    top = view.top
    assert seat is not None
    if view.may(Do.STEAL):
        victims = sorted(view.victims, key=view.hand_sizes.__getitem__)
        return [(Steal(seat, victim), _by_hand_sizes(view)) for victim in victims]
    if top is None:
        return []
    plays_on = _by_hand_sizes(view)
    if view.may(Do.TOD):
        stands = 0.0 if faults_of(top.cards, top.claim, top.due) else 1.0
        said = stands + (1 - stands) * plays_on
        return [(Tod(seat), said), (Lapse(seat), _ANOTHER_DOES_IT * plays_on + (1 - _ANOTHER_DOES_IT) * said)]
    left_to_others = _ANOTHER_DOES_IT * (len(view.waiting) > 1)
    if view.may(Do.CATCH):
        return [(Catch(seat), plays_on), (Pass(seat), max(left_to_others, lie) * plays_on)]
    if view.may(Do.CALL) and view.waiting:
        called = lie * plays_on
        return [(Call(seat), called), (Pass(seat), left_to_others * called)]
    return []


def _by_hand_sizes(view: View) -> float:
    """Estimate the chance of winning from the hand sizes, assuming that the seat with no cards picks up the pile."""
    assert view.seat is not None
    sizes = [size or view.pile_size for size in view.hand_sizes]
    return odds_of("sizes", view.rules.name, clues.of_hand_sizes(sizes, view.seat))
