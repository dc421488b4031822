"""The review command: prints the coach's notes on one seat's game."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from enum import auto

from tqdm import tqdm

from game.coach.decision_notes import note_on
from game.coach.grades import Grade
from game.coach.habit_lesson import lesson_of
from game.coach.luck import worst_slide
from game.coach.moments import turning_points
from game.coach.review import Review
from game.commands.options import open_record
from game.engine.reading import Json
from game.engine.reasons import Cause, Reason
from game.engine.writing import action_json
from game.english import sentence, sentences, tell
from game.resources import read_toml

_DIGITS = 4


class ReviewText(Cause):
    HEADING = auto()
    MOMENT = auto()
    DECISION = auto()
    SUMMARY = auto()
    LESSON = auto()
    MOMENTS = auto()
    NOTHING = auto()
    WITHHELD = auto()


def run(args: Namespace) -> int:
    stored = open_record(args.file)
    review = Review(stored.record, args.seat)
    for warning in stored.warnings:
        tell(warning)
    unit = read_toml("commands.toml")["progress_units"]["review"]
    for _ in tqdm(stored.record.actions, unit=unit, leave=False, delay=1, disable=not sys.stderr.isatty()):
        review.step()
    names = [seat.name for seat in stored.seats]
    review.finish()
    print(json.dumps(_json(review, names)) if args.json else _text(review, names))
    return 0


def _json(review: Review, names: Sequence[str]) -> Json:
    points = review.decision_points
    rows = [_row(review, index, names) for index in range(len(points))]
    slide = worst_slide(review, names)
    return {
        "seat": review.seat,
        "plays": [{"action": index, "lie_odds": round(odds, _DIGITS)} for index, odds in review.lie_odds.items()],
        "decisions": [row for row, point in zip(rows, points, strict=True) if point.made.action],
        "silences": [row for row, point in zip(rows, points, strict=True) if not point.made.action],
        "moments": [
            {"action": rows[index]["action"], "verdict": verdict.name.lower(), "text": rows[index]["text"]}
            for index, verdict in turning_points(review)
        ],
        "slide": slide and {"from": slide.first.action, "to": slide.last.action, "text": sentences(slide.sentences)},
        "lesson": sentence(lesson_of(review)) if points else None,
        **({"withheld": sentence(ReviewText.WITHHELD())} if review.withheld else {}),
    }


def _row(review: Review, index: int, names: Sequence[str]) -> Json:
    point = review.decision_points[index]
    best = point.best.action
    return {
        "action": point.action,
        "best": action_json(best) if best else None,
        "cost": round(point.cost, _DIGITS),
        "win": round(point.made.win, _DIGITS),
        "grade": point.grade.name.lower(),
        "text": sentences(note_on(review, index, names).sentences),
    }


def _text(review: Review, names: Sequence[str]) -> str:
    points = review.decision_points
    lines = [sentence(ReviewText.HEADING(who=names[review.seat], seat=review.seat)), ""]
    if not points:
        return "\n".join([*lines, sentence(ReviewText.WITHHELD() if review.withheld else ReviewText.NOTHING())])
    for index, point in enumerate(points):
        heading = ReviewText.DECISION(action=point.action, grade=point.grade(), win=point.made.win)
        lines += [sentence(heading), f"  {sentences(note_on(review, index, names).sentences)}"]
    counts = {grade.name.lower(): sum(point.grade is grade for point in points) for grade in Grade}
    lines += ["", sentence(Reason(ReviewText.SUMMARY, {**counts}))]
    if slide := worst_slide(review, names):
        lines.append(sentences(slide.sentences))
    if moments := turning_points(review):
        lines += ["", sentence(ReviewText.MOMENTS())]
    for index, verdict in moments:
        lines.append(f"  {sentence(ReviewText.MOMENT(action=points[index].action, verdict=verdict()))}")
    return "\n".join([*lines, "", sentence(ReviewText.LESSON(lesson=lesson_of(review)))])
