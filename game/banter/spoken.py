"""Splits a line into the phrases that have voice clips."""

import re
from collections.abc import Iterator

from game import english
from game.engine.cards import RANKS, Claim, Rank

GAP = "{}"  # marks where a claim or a count is joined to a phrase

_MOST_SAID_WHOLE = 4  # a claim of up to this many cards has one clip; a bigger one joins two
_COUNTS = (*range(1, 20), *range(20, 100, 10))
_PAUSES = {",": 0.04, ":": 0.12, "…": 0.25, **dict.fromkeys(".!?", 0.18)}
_BLANK = re.compile(r"\{(claim|ranks|count)(?:, \w+)?\}")


def phrases(line: str, claim: Claim | None = None, count: int = 0) -> list[str]:
    """The phrases to play for a line whose [rude|clean] choices are already made. Names are not spoken."""
    said = []
    pieces = _BLANK.split(line.replace("{name}", ""))
    for index, piece in enumerate(pieces):
        if index % 2 and piece == "ranks" and claim:
            said.append(_plural(claim.rank))
        elif index % 2:
            said += _claimed(claim) if piece == "claim" and claim else _counted(count)
        elif any(letter.isalpha() for letter in piece):
            said.append(GAP * (index > 0) + piece + GAP * (index < len(pieces) - 1))
    return said


def pause_between(before: str, after: str) -> float:
    """The seconds of silence between two phrases, which depend on the punctuation between them."""
    mark = after.removeprefix(GAP)[:1] if after.startswith(GAP) else before.removesuffix(f" {GAP}")[-1]
    is_written = after.startswith(GAP) or before.endswith(GAP)
    return _PAUSES.get(mark, 0.0) if is_written else 0.0


def fillings() -> Iterator[str]:
    """Every phrase that can go in a gap."""
    for rank in RANKS:
        for size in range(1, _MOST_SAID_WHOLE + 2):
            yield _claimed(Claim(size, rank))[-1]
    for count in _COUNTS:
        yield from _counted(count)


def _claimed(claim: Claim) -> list[str]:
    if claim.size <= _MOST_SAID_WHOLE:
        return [f"{english.spoken(claim)}."]
    return [*_counted(claim.size), _plural(claim.rank)]


def _plural(rank: Rank) -> str:
    return f"{english.noun(rank, 2)}."


def _counted(count: int) -> list[str]:
    parts = [count] if count in _COUNTS else [count - count % 10, count % 10]
    return [f"{english.number(part)}," for part in parts]
