"""Crash logs."""

import platform
import traceback
from pathlib import Path

from game import __version__
from game.storage import timestamps
from game.storage.files import home, write_whole


def keep_crash(error: BaseException, record: bytes | None) -> list[Path]:
    """Write a log, and the record of the game in progress. Returns their paths."""
    log = home() / "crashes" / f"{timestamps.now()}.log"
    heading = f"Kneel Before Tod {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    write_whole(log, (heading + "".join(traceback.format_exception(error))).encode(errors="backslashreplace"))
    if record is None:
        return [log]
    write_whole(log.with_suffix(".json"), record)
    return [log, log.with_suffix(".json")]
