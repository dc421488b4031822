"""What is kept when the game meets an error that nobody foresaw."""

import platform
import time
import traceback
from pathlib import Path

from game import __version__
from game.engine.reading import Json
from game.storage.files import home, write_whole
from game.storage.records import write_record


def keep_crash(error: BaseException, record: Json | None) -> list[Path]:
    """Write a log, and the record of the game in progress. Gives their paths."""
    log = home() / "crashes" / f"{time.strftime('%Y%m%d-%H%M%S')}.log"
    heading = f"Kneel Before Tod {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    write_whole(log, (heading + "".join(traceback.format_exception(error))).encode(errors="backslashreplace"))
    if record is None:
        return [log]
    write_record(log.with_suffix(".json"), record)
    return [log, log.with_suffix(".json")]
