"""When a game was dealt or continued. A stamp is a time in UTC, written so that stamps sort as times do."""

import os
import re
from datetime import UTC, datetime

_FORM = "%Y%m%d-%H%M%S-%f"
_ID = re.compile(r"(\d{8}-\d{6}-\d{6})-[0-9a-f]{6}-[a-z]+", re.ASCII)
# Windows has no local time for much before or after these:
_FIRST_SECOND = 10**6
_LAST_SECOND = 32 * 10**9


def now() -> str:
    return datetime.now(UTC).strftime(_FORM)


def new_id(game: str) -> str:
    return f"{now()}-{os.urandom(3).hex()}-{game}"


def is_id(text: object) -> bool:
    return isinstance(text, str) and bool(_ID.fullmatch(text))


def stamp_of(game_id: object, modified: float) -> str:
    """The time in a record's own id, or else its file's. A file's name says nothing: people rename and copy them."""
    written = datetime.fromtimestamp(min(max(modified, _FIRST_SECOND), _LAST_SECOND), UTC).strftime(_FORM)
    match = _ID.fullmatch(game_id) if isinstance(game_id, str) else None
    if match is None or not "1971" < match[1] < now():  # nothing was dealt in the future
        return written
    try:
        time_of(match[1])
    except ValueError:
        return written
    return match[1]


def time_of(stamp: str) -> datetime:
    return datetime.fromisoformat(f"{stamp[:8]}T{stamp[9:15]}Z")
