"""The best move from a person's own view, with its reason and its odds."""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from game.coach.clues import log_odds
from game.coach.counsel import Counsellor
from game.coach.grounds import Evidence, Grounds
from game.coach.naming import name_of
from game.engine.actions import Action, Call, Do, Pass, Play, SpendJoker, Steal
from game.engine.reasons import Cause, Reason
from game.engine.views import View

_AS_GOOD = 0.08  # in log odds: two points, at even chances


class Advice(Cause):
    AWAIT_VERDICT = auto()
    CHALLENGE = auto()
    PLAY = auto()
    CALL = auto()
    ROB = auto()
    SPEND_JOKER = auto()
    PASS = auto()
    LET_IT_GO = auto()
    WAIT = auto()
    CHANCE = auto()
    ABOUT_AS_GOOD = auto()


class Hint(NamedTuple):
    sentences: list[Reason]  # what to do and why, and then the odds
    play: Play | None = None


def hint_for(view: View, names: Sequence[str]) -> Hint:
    if view.top and not view.hand_sizes[view.top.seat]:  # the best answer to last cards would give a missed Tod away
        if view.top.seat == view.seat:
            return Hint([Advice.AWAIT_VERDICT(), Grounds.HAND_EMPTY(past=False)])
        return Hint([Advice.CHALLENGE(), Grounds.NOTHING_TO_LOSE()])
    counsel = Counsellor(view).weigh(view)
    if not (options := counsel.options()):
        return Hint([Advice.WAIT(), Grounds.NO_MOVE()])
    (best, win), evidence = options[0], Evidence(view, list(names), counsel.lie, counsel.possible)
    sentences = [_advice(best, names), evidence.why(best)]
    if win < 1:
        sentences.append(Advice.CHANCE(win=win))
    for other in options[1:2]:
        if log_odds(win) - log_odds(other.win) < _AS_GOOD:
            sentences.append(Advice.ABOUT_AS_GOOD(move=name_of(other.action, view)))
    return Hint(sentences, best if isinstance(best, Play) and view.may(Do.PLAY) else None)


def _advice(best: Action | None, names: Sequence[str]) -> Reason:
    match best:
        case Play():
            return Advice.PLAY(claim=best.claim)
        case Call():
            return Advice.CALL()
        case Steal():
            return Advice.ROB(who=names[best.victim])
        case SpendJoker():
            return Advice.SPEND_JOKER()
        case Pass():
            return Advice.PASS()
    return Advice.LET_IT_GO()
