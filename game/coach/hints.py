"""The best move from a person's own view and notebook, with its reasons and its odds."""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from game.ai.decision import NO_GESTURES, Gestures
from game.ai.rival_notes import RivalNotes
from game.coach.advice import Adviser, is_alike
from game.coach.call_reasons import CallReason
from game.coach.move_names import name_of
from game.coach.move_reasons import Evidence, MoveReason
from game.engine.actions import Action, Call, Do, Pass, Play, SpendJoker, Steal
from game.engine.reasons import Cause, Reason
from game.engine.views import View


class HintText(Cause):
    AWAIT_VERDICT = auto()
    CHALLENGE = auto()
    PLAY = auto()
    LIE = auto()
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


def hint_for(
    view: View, names: Sequence[str], notes: Sequence[RivalNotes] = (), gestures: Gestures = NO_GESTURES
) -> Hint:
    if view.top and not view.hand_sizes[view.top.seat]:  # advice on last cards must not reveal a missed Tod
        if view.top.seat == view.seat:
            return Hint([HintText.AWAIT_VERDICT(), MoveReason.HAND_EMPTY(past=False)])
        return Hint([HintText.CHALLENGE(), CallReason.NOTHING_TO_LOSE()])
    advice = Adviser(view, notes).weigh(view, gestures)
    if not (options := advice.options()):
        return Hint([HintText.WAIT(), MoveReason.NO_MOVE()])
    (best, win) = options[0]
    sentences = [_advice(best, view, names), *Evidence(view, names, advice.lie).why(best)]
    if win < 1:
        sentences.append(HintText.CHANCE(win=win))
    as_good = (
        name_of(each.action, view, names) for each in options if each.win == win and not is_alike(each.action, best)
    )
    if other := next((name for name in as_good if name != name_of(best, view, names)), None):
        sentences.append(HintText.ABOUT_AS_GOOD(move=other))
    return Hint(sentences, best if isinstance(best, Play) and view.may(Do.PLAY) else None)


def _advice(best: Action | None, view: View, names: Sequence[str]) -> Reason:
    match best:
        case Play() if view.claims.faults(best.cards, best.claim):
            return HintText.LIE(claim=best.claim)
        case Play():
            return HintText.PLAY(claim=best.claim)
        case Call():
            return HintText.CALL()
        case Steal():
            return HintText.ROB(who=names[best.victim])
        case SpendJoker():
            return HintText.SPEND_JOKER()
        case Pass():
            return HintText.PASS()
    return HintText.LET_IT_GO()
