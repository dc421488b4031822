"""The review command: prints the coach's notes on one seat's game."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from enum import auto

from tqdm import tqdm

from game.coach.moments import Moment, is_a_mistake, turning_points
from game.coach.review import DecisionPoint, Review
from game.commands.options import open_record
from game.engine.reading import Json
from game.engine.reasons import Cause, Reason
from game.engine.writing import action_json
from game.english import sentence, tell
from game.resources import read_toml

_DIGITS = 4


class ReviewText(Cause):
    HEADING = auto()
    CHANCES = auto()
    MOMENT = auto()
    SUMMARY = auto()
    NOTHING = auto()


def run(args: Namespace) -> int:
    stored = open_record(args.file)
    review = Review(stored.record, args.seat)
    for warning in stored.warnings:
        tell(warning)
    unit = read_toml("commands.toml")["progress_units"]["review"]
    for _ in tqdm(stored.record.actions, unit=unit, leave=False, delay=1, disable=not sys.stderr.isatty()):
        review.step()
    names = [seat.name for seat in stored.seats]
    moments = turning_points(review.finish(), names)
    print(json.dumps(_json(review, moments)) if args.json else _text(review, moments, names))
    return 0


def _json(review: Review, moments: Sequence[Moment]) -> Json:
    return {
        "seat": review.seat,
        "plays": [{"action": index, "lie_odds": round(odds, _DIGITS)} for index, odds in review.lie_odds.items()],
        "decisions": [_row(each) for each in review.decision_points if each.made.action],
        "silences": [_row(each) for each in review.decision_points if not each.made.action],
        "moments": [
            {
                "action": each.decision_point.action,
                "verdict": each.verdict.cause.name.lower(),
                "text": _words(each.sentences),
            }
            for each in moments
        ],
    }


def _row(point: DecisionPoint) -> Json:
    best = point.best.action
    return {
        "action": point.action,
        "best": action_json(best) if best else None,
        "cost": round(point.cost, _DIGITS),
        "win": round(point.made.win, _DIGITS),
    }


def _text(review: Review, moments: Sequence[Moment], names: Sequence[str]) -> str:
    lines = [sentence(ReviewText.HEADING(who=names[review.seat], seat=review.seat)), ""]
    if not review.decision_points:
        return "\n".join([*lines, sentence(ReviewText.NOTHING())])
    for each in moments:
        heading = ReviewText.MOMENT(action=each.decision_point.action, verdict=each.verdict)
        lines += [sentence(heading), f"  {_words(each.sentences)}", ""]
    sound = sum(not is_a_mistake(each) for each in review.decision_points)
    curve = " ".join(f"{each.made.win:.0%}" for each in review.decision_points if each.made.action)
    summary = ReviewText.SUMMARY(count=len(review.decision_points), sound=sound)
    return "\n".join([*lines, sentence(summary), sentence(ReviewText.CHANCES(curve=curve))])


def _words(sentences: Sequence[Reason]) -> str:
    return " ".join(map(sentence, sentences))
