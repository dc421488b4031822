"""Names a move, with its cards: as something that the seat did, or as the subject of a sentence."""

from collections import Counter
from collections.abc import Sequence
from enum import auto

from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Play, SpendJoker, Steal, Tod
from game.engine.cards import Cards, Claim
from game.engine.events import Fault
from game.engine.reasons import Cause, Reason
from game.engine.views import View

_MOST_RANKS_NAMED = 3


class MoveName(Cause):
    TRUTH = auto()
    LIE = auto()
    MIXED_LIE = auto()
    SKIP = auto()
    BLIND = auto()
    CALLING = auto()
    CATCHING = auto()
    PASSING = auto()
    SPENDING = auto()
    ROBBING = auto()
    SAYING_TOD = auto()
    SILENCE = auto()
    LETTING_GO = auto()


class MoveMade(Cause):
    TRUTH = auto()
    LIE = auto()
    MIXED_LIE = auto()
    SKIP = auto()
    BLIND = auto()
    CALLED = auto()
    CAUGHT = auto()
    PASSED = auto()
    SPENT = auto()
    ROBBED = auto()
    SAID_TOD = auto()
    FORGOT_TOD = auto()
    DID_NOT_CATCH = auto()
    LET_GO = auto()


def name_of(action: Action | None, view: View, names: Sequence[str]) -> Reason:
    match action:
        case Play():
            return _worded(action, view, MoveName)
        case Call():
            return MoveName.CALLING()
        case Catch():
            return MoveName.CATCHING()
        case Pass() if not view.waiting:
            return MoveName.PASSING()
        case SpendJoker():
            return MoveName.SPENDING()
        case Steal():
            return MoveName.ROBBING(who=names[action.victim])
        case Tod():
            return MoveName.SAYING_TOD()
        case Lapse():
            return MoveName.SILENCE()
    return MoveName.LETTING_GO()


def what_was_done(action: Action | None, view: View, names: Sequence[str]) -> Reason:
    match action:
        case Play():
            return _worded(action, view, MoveMade)
        case SpendJoker():
            return MoveMade.SPENT()
        case Steal():
            return MoveMade.ROBBED(who=names[action.victim])
        case Tod():
            return MoveMade.SAID_TOD()
        case Lapse():
            return MoveMade.FORGOT_TOD()
    top = view.pile[-1]
    who = names[top.seat]
    match action:
        case Call():
            return MoveMade.CALLED(who=who, claim=top.claim)
        case Catch():
            return MoveMade.CAUGHT(who=who)
        case Pass() if view.may(Do.CATCH):
            return MoveMade.DID_NOT_CATCH(who=who)
        case Pass() if not view.waiting:
            return MoveMade.PASSED(rank=top.claim.rank)
    return MoveMade.LET_GO(who=who, claim=top.claim)


def _worded(play: Play, view: View, wording: type[MoveName] | type[MoveMade]) -> Reason:
    faults = view.claims.faults(play.cards, play.claim)
    groups = _by_rank(play.cards)
    if play.among:
        return wording.BLIND(claim=play.claim)
    if not faults:
        return wording.TRUTH(claim=play.claim)
    if faults is Fault.SKIP:
        return wording.SKIP(claim=play.claim, due=view.rank_due)
    if len(groups) > _MOST_RANKS_NAMED:
        return wording.MIXED_LIE(real=len(play.cards), claim=play.claim)
    return wording.LIE(cards=groups, claim=play.claim)


def _by_rank(cards: Cards) -> list[Claim]:
    return [Claim(size, rank) for rank, size in Counter(card.rank for card in sorted(cards)).most_common()]
