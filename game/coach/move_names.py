"""Names a move, for use as the subject of a sentence."""

from enum import auto

from game.engine.actions import Action, Call, Catch, Pass, Play, SpendJoker, Steal, Tod
from game.engine.events import Fault
from game.engine.reasons import Cause, Reason
from game.engine.views import View


class MoveName(Cause):
    TRUTH = auto()
    BLUFF = auto()
    PADDING = auto()
    MISCOUNT = auto()
    SKIP = auto()
    CALLING = auto()
    CATCHING = auto()
    PASSING = auto()
    SPENDING = auto()
    ROBBING = auto()
    SAYING_TOD = auto()
    LETTING_GO = auto()


def name_of(action: Action | None, view: View) -> Reason:
    match action:
        case Play():
            return _name_of_play(action, view)
        case Call():
            return MoveName.CALLING()
        case Catch():
            return MoveName.CATCHING()
        case Pass() if not view.waiting:
            return MoveName.PASSING()
        case SpendJoker():
            return MoveName.SPENDING()
        case Steal():
            return MoveName.ROBBING()
        case Tod():
            return MoveName.SAYING_TOD()
    return MoveName.LETTING_GO()


def _name_of_play(play: Play, view: View) -> Reason:
    faults = view.claims.faults(play.cards, play.claim)
    true = sum(card.counts_as(play.claim.rank) for card in play.cards)
    if Fault.SKIP in faults:
        return MoveName.SKIP(claim=play.claim)
    if Fault.COUNT in faults:
        return MoveName.MISCOUNT(claim=play.claim, real=len(play.cards))
    if faults and true:
        return MoveName.PADDING(claim=play.claim, true=true)
    return MoveName.BLUFF(claim=play.claim) if faults else MoveName.TRUTH(claim=play.claim)
