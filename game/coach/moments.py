"""Picks the few decisions that mattered most in a game, and explains them.

A decision is judged only by its cost, which the seat could have known. The outcome only decides whether it is called
lucky or unlucky.
"""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from game.coach.clues import log_odds
from game.coach.move_names import name_of
from game.coach.move_reasons import Evidence
from game.coach.review import DecisionPoint, Review
from game.engine.actions import Call, Catch, Lapse, Pass, Play, SpendJoker, Tod
from game.engine.reasons import Cause, Reason

# A mistake costs at least the first in log odds, and at least the second in chance of winning.
_MISTAKE = 0.2
_SMALLEST_MISTAKE = 0.015
_SLIM_ODDS = 0.25  # the chance of a lie below which a missed call is not mentioned
_FAIR_ODDS = 0.4  # the chance of a lie from which a call is not down to luck
_HIGH_ODDS = 0.7  # the chance of a lie from which even a mistaken call counts as unlucky
_MISTAKE_WEIGHT = 2.5  # a mistake's weight against a swing of the same size, since it teaches more
_REPEAT_WEIGHT = 0.15  # multiplies a moment's weight for each chosen moment with the same verdict


class Verdict(Cause):
    GOOD_CALL = auto()
    UNLUCKY_CALL = auto()
    LUCKY_CALL = auto()
    BAD_CALL = auto()
    MISSED_CALL = auto()
    GOOD_LIE = auto()
    UNLUCKY_LIE = auto()
    RASH_LIE = auto()
    BAIT = auto()
    BETTER_MOVE = auto()
    MISSED_WIN = auto()
    MISSED_TOD = auto()


class MomentText(Cause):
    CALLED_A_LIE = auto()
    CALLED_THE_TRUTH = auto()
    LET_GO = auto()
    LIED = auto()
    WAS_CAUGHT = auto()
    WAS_DOUBTED = auto()
    PLAYED = auto()
    BLUFFED = auto()
    PASSED = auto()
    SPENT = auto()
    FORGOT = auto()
    BETTER = auto()
    SOUND = auto()


WELL_DONE = (Verdict.GOOD_CALL, Verdict.GOOD_LIE, Verdict.BAIT)
UNLUCKY = (Verdict.UNLUCKY_CALL, Verdict.UNLUCKY_LIE)


class Moment(NamedTuple):
    decision_point: DecisionPoint
    verdict: Reason
    sentences: list[Reason]


def is_a_mistake(point: DecisionPoint) -> bool:
    gap = log_odds(point.best.win) - log_odds(point.made.win)
    return gap >= _MISTAKE and point.cost >= _SMALLEST_MISTAKE


def turning_points(review: Review, names: Sequence[str], count: int = 3) -> list[Moment]:
    """The most important moments, in game order. A winner gets at least one that they played well, if there is one."""
    decision_points = review.decision_points
    weights = {}
    chances = [each.made.win for each in decision_points]
    for index, (each, next_chance) in enumerate(zip(decision_points, [*chances[1:], *chances[-1:]], strict=True)):
        if verdict := _verdict(each):
            swing = next_chance - each.made.win
            earned = max(0.0, swing if verdict in WELL_DONE else -swing if each.call else 0.0)
            weights[index, verdict] = earned + _MISTAKE_WEIGHT * each.cost * is_a_mistake(each)
    chosen: list[tuple[int, Verdict]] = []
    while weights and len(chosen) < count:
        praise = [key for key in weights if key[1] in WELL_DONE]
        only_blame = len(chosen) == count - 1 and all(verdict not in WELL_DONE for _, verdict in chosen)
        candidates = praise if praise and only_blame and review.winner == review.seat else weights
        chosen.append(picked := max(candidates, key=weights.__getitem__))
        weights = {
            key: weight * _REPEAT_WEIGHT ** (key[1] is picked[1]) for key, weight in weights.items() if key != picked
        }
    return [
        _explain(decision_points[index], verdict, names) for index, verdict in sorted(chosen, key=lambda key: key[0])
    ]


def _verdict(point: DecisionPoint) -> Verdict | None:
    made = point.made.action
    best = point.best.action
    call = point.call
    mistake = is_a_mistake(point)
    if mistake and isinstance(best, Tod | Catch):
        return Verdict.MISSED_TOD
    if mistake and point.best.win == 1:
        return Verdict.MISSED_WIN
    if isinstance(made, Call) and call:
        return _verdict_on_a_call(point, right=bool(call.faults))
    if mistake and isinstance(best, Call):
        # A call at slim odds can be best because of who gets the lead, but saying so would not help a player.
        return Verdict.MISSED_CALL if (point.lie or 0.0) >= _SLIM_ODDS else None
    if not isinstance(made, Play) or made.among:
        return Verdict.BETTER_MOVE if mistake else None
    if _is_a_lie(point):
        return Verdict.RASH_LIE if mistake else Verdict.UNLUCKY_LIE if call else Verdict.GOOD_LIE
    return Verdict.BETTER_MOVE if mistake else Verdict.BAIT if call and point.made.win < 1 else None


def _verdict_on_a_call(point: DecisionPoint, right: bool) -> Verdict | None:
    lie = point.lie or 0.0
    mistake = is_a_mistake(point)
    if right and mistake:
        return Verdict.LUCKY_CALL if lie < _FAIR_ODDS else Verdict.BETTER_MOVE
    if right:
        return Verdict.GOOD_CALL
    if point.view.waiting:  # a call on last cards costs nothing
        return None
    if lie >= (_HIGH_ODDS if mistake else _FAIR_ODDS):
        return Verdict.UNLUCKY_CALL
    return Verdict.BAD_CALL if mistake else None


def _is_a_lie(point: DecisionPoint) -> bool:
    made = point.made.action
    return isinstance(made, Play) and bool(point.view.claims.faults(made.cards, made.claim))


def _explain(point: DecisionPoint, verdict: Verdict, names: Sequence[str]) -> Moment:
    view = point.view
    best = point.best
    made = point.made
    evidence = Evidence(view, list(names), point.lie, point.possible, past=True)
    sentences = [_what_happened(point, verdict, names)]
    if verdict is Verdict.UNLUCKY_LIE:
        sentences += [evidence.why(made.action), MomentText.SOUND()]
    elif verdict in (*WELL_DONE, *UNLUCKY):
        sentences.append(evidence.why(made.action))
    else:
        better = MomentText.BETTER(move=name_of(best.action, view), best=best.win, made=made.win)
        if isinstance(made.action, Call):
            sentences += [evidence.why_not_call(), better]
        elif isinstance(best.action, Call | Catch | Tod):
            sentences += [evidence.why(best.action), better]
        else:
            sentences += [better, evidence.why(best.action)]
    return Moment(point, verdict(), sentences)


def _what_happened(point: DecisionPoint, verdict: Verdict, names: Sequence[str]) -> Reason:
    view = point.view
    made = point.made.action
    call = point.call
    if isinstance(made, Call) and call:
        if call.faults:
            return MomentText.CALLED_A_LIE(who=names[call.accused], claim=call.claim)
        return MomentText.CALLED_THE_TRUTH(who=names[call.accused], claim=call.claim, pile=view.pile_size)
    if isinstance(made, Lapse):
        return MomentText.FORGOT()
    if isinstance(made, Play) and verdict is not Verdict.MISSED_CALL:
        pile = view.pile_size + len(made.cards)
        if call and call.faults:
            return MomentText.WAS_CAUGHT(who=names[call.seat], claim=made.claim, pile=pile)
        if call:
            return MomentText.WAS_DOUBTED(who=names[call.seat], claim=made.claim, pile=pile)
        if verdict is Verdict.GOOD_LIE:
            return MomentText.LIED(claim=made.claim)
        return (
            MomentText.BLUFFED(claim=made.claim) if verdict is Verdict.RASH_LIE else MomentText.PLAYED(claim=made.claim)
        )
    if isinstance(made, Pass | SpendJoker) and verdict not in (Verdict.MISSED_CALL, Verdict.MISSED_TOD):
        return MomentText.PASSED() if isinstance(made, Pass) else MomentText.SPENT()
    return MomentText.LET_GO(who=names[view.pile[-1].seat], claim=view.pile[-1].claim)
