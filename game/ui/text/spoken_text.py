"""Joins pieces of text for the narrator."""

import re
from collections.abc import Iterable

_ENDS_IN_A_PAUSE = re.compile(r"[.,:;!?…][”»’\")]*$")


def in_one_breath(pieces: Iterable[str]) -> str:
    """A comma goes after any piece that has no pause of its own."""
    *others, last = [*filter(None, pieces)] or [""]
    return " ".join([*(each if _ENDS_IN_A_PAUSE.search(each) else f"{each}," for each in others), last])
