"""The coach's note on one decision: what was done, what came of it, and why it was sound or what was better."""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from game.coach.luck import luck_after
from game.coach.move_names import name_of, what_was_done
from game.coach.move_reasons import Evidence
from game.coach.review import DecisionPoint, Review
from game.engine.actions import Call, Play
from game.engine.reasons import Cause, Reason


class NoteText(Cause):
    CALL_WAS_RIGHT = auto()
    CALL_WAS_WRONG = auto()
    LAST_CARDS_WERE_TRUE = auto()
    WAS_CAUGHT = auto()
    WAS_DOUBTED = auto()
    BETTER = auto()
    BETTER_BY_A_LITTLE = auto()
    WOULD_HAVE_WON = auto()


class DecisionNote(NamedTuple):
    story: list[Reason]  # about the move that was made
    reasons: list[Reason]  # for that move if it was sound, and otherwise against it
    better: list[Reason]  # names the better move, and gives the reasons for it
    luck: list[Reason]

    @property
    def sentences(self) -> list[Reason]:
        return [*self.story, *self.reasons, *self.better, *self.luck]


def note_on(review: Review, index: int, names: Sequence[str]) -> DecisionNote:
    point = review.decision_points[index]
    made = point.made.action
    best = point.best.action
    evidence = Evidence(point.view, names, point.lie, past=True)
    story = [what_was_done(made, point.view, names), *_outcome(point, names)]
    if point.grade.is_sound:
        return DecisionNote(story, evidence.why(made), [], luck_after(review, index, names))
    reasons = evidence.why_not(made, best)
    for_the_best = [reason for reason in evidence.why(best) if reason not in reasons]
    return DecisionNote(story, reasons, [_better(point, names), *for_the_best], [])


def short_note_on(review: Review, index: int, names: Sequence[str]) -> list[Reason]:
    """A poor call is explained by the case against it, and any other poor move by the case for the better one."""
    note = note_on(review, index, names)
    if note.better and not isinstance(review.decision_points[index].made.action, Call):
        return [*note.story, *note.better[:3]]
    return [*note.story, *note.reasons[:2], *note.better[:1]]


def _better(point: DecisionPoint, names: Sequence[str]) -> Reason:
    move = name_of(point.best.action, point.view, names)
    if point.best.win == 1:
        return NoteText.WOULD_HAVE_WON(move=move)
    if point.cost < 0.015:  # the two percentages could read the same
        return NoteText.BETTER_BY_A_LITTLE(move=move)
    return NoteText.BETTER(move=move, best=point.best.win, made=point.made.win)


def _outcome(point: DecisionPoint, names: Sequence[str]) -> list[Reason]:
    call = point.call
    pile = point.picked_up
    if call and isinstance(point.made.action, Call):
        if call.faults:
            return [NoteText.CALL_WAS_RIGHT(who=names[call.accused], pile=pile)]
        return [NoteText.CALL_WAS_WRONG(pile=pile) if pile else NoteText.LAST_CARDS_WERE_TRUE()]
    if call and isinstance(point.made.action, Play) and pile:
        who = names[call.seat]
        return [NoteText.WAS_CAUGHT(who=who, pile=pile) if call.faults else NoteText.WAS_DOUBTED(who=who, pile=pile)]
    return []
