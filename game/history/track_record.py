"""How a person has been doing, from the summaries of their games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.history.summaries import FRIENDS, PersonSummary, Summary

_MOST_RUNS = 20
_COUNTS = attrgetter("won", "plays", "bluffs", "bluffs_through", "calls", "calls_right", "lies_heard", "lies_let_pass")


class Share(NamedTuple):
    part: int
    whole: int


class Skills(NamedTuple):
    won: Share
    lies: Share
    bluffs_through: Share
    calls_right: Share
    lies_let_pass: Share


class TrackRecord(NamedTuple):
    wins: dict[str, Share]  # by the level of the strongest opponent
    skills: Skills
    runs: list[Skills]  # of a few games each, the oldest first


def track_record(newest_first: Iterable[Summary], person: str, game: str) -> TrackRecord | None:
    played = [summary for summary in newest_first if summary.game == game and person in summary.people][::-1]
    if not played:
        return None
    results = [summary.people[person] for summary in played]
    met = Counter(summary.level for summary in played)
    beaten = Counter(summary.level for summary, result in zip(played, results, strict=True) if result.won)
    length = max(min(5, len(played) // 4 + 1), -(-len(played) // _MOST_RUNS))
    runs = [_skills(results[start : start + length]) for start in range(0, len(played), length)]
    overall = Skills(*(Share(*map(sum, zip(*shares, strict=True))) for shares in zip(*runs, strict=True)))
    return TrackRecord({level: Share(beaten[level], met[level]) for level in (*LEVELS, FRIENDS)}, overall, runs)


def head_to_head(summaries: Iterable[Summary], person: str, character: str) -> tuple[int, int]:
    """The games that each has won with the other at the table."""
    own = theirs = 0
    for summary in summaries:
        if person in summary.people and character in summary.ids and summary.winner is not None:
            own += summary.people[person].won
            theirs += summary.ids[summary.winner] == character
    return own, theirs


def _skills(results: Sequence[PersonSummary]) -> Skills:
    won, plays, bluffs, through, calls, right, heard, let_pass = map(sum, zip(*map(_COUNTS, results), strict=True))
    return Skills(
        Share(won, len(results)),
        Share(bluffs, plays),
        Share(through, bluffs),
        Share(right, calls),
        Share(let_pass, heard),
    )
