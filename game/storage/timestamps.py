"""Timestamps in UTC, written so that they sort as times do.

A game's id holds the time on the clock, which may be wrong. Its place in the order of games is a timestamp too, but
always later than those before it, so that a wrong clock changes neither what is newest nor what was forgotten.
"""

import os
import re
from datetime import UTC, date, datetime, timedelta
from typing import TypeGuard

LONGEST_BREAK = timedelta(hours=6)  # a longer one ends an evening, or a game night, that nobody ended

_FORM = "%Y%m%d-%H%M%S-%f"
_STAMP = re.compile(r"\d{8}-\d{6}-\d{6}", re.ASCII)
_ID = re.compile(rf"({_STAMP.pattern})-[0-9a-f]{{6}}-[a-z]+", re.ASCII)
# Windows has no local time for much before or after these:
_FIRST_SECOND = 10**6
_LAST_SECOND = 32 * 10**9
_A_DAY = 24 * 60 * 60


def now() -> str:
    return datetime.now(UTC).strftime(_FORM)


def today() -> date:
    """The local date."""
    return datetime.now().date()


def later_than(*stamps: str) -> str:
    """The time now, unless the clock is behind one of the valid `stamps`."""
    latest = max(filter(is_stamp, stamps), default="")
    if (on_the_clock := now()) > latest:
        return on_the_clock
    return (time_of(latest) + timedelta(microseconds=1)).strftime(_FORM)


def new_id(game: str) -> str:
    return f"{now()}-{os.urandom(3).hex()}-{game}"


def is_id(text: object) -> bool:
    return isinstance(text, str) and bool(_ID.fullmatch(text))


def is_stamp(text: object) -> TypeGuard[str]:
    if not (isinstance(text, str) and _STAMP.fullmatch(text) and "1970" < text < "9999"):
        return False
    try:
        time_of(text)
    except ValueError:
        return False
    return True


def stamp_in(game_id: object) -> str:
    """Empty if that is no id."""
    match = _ID.fullmatch(game_id) if isinstance(game_id, str) else None
    return match[1] if match and is_stamp(match[1]) else ""


def stamp_of(game_id: object, modified: float) -> str:
    """The time in a record's id, or else its file's time. The file's name is not used, since people rename files."""
    stamp = stamp_in(game_id)
    believable = _from_seconds(0) < stamp < max(now(), _from_seconds(modified + _A_DAY))
    return min(stamp, _from_seconds(_LAST_SECOND)) if believable else _from_seconds(modified)


def time_of(stamp: str) -> datetime:
    return datetime.fromisoformat(f"{stamp[:8]}T{stamp[9:15]}.{stamp[16:]}Z")


def _from_seconds(seconds: float) -> str:
    return datetime.fromtimestamp(min(max(seconds, _FIRST_SECOND), _LAST_SECOND), UTC).strftime(_FORM)
