"""A copy of the record, at a path that the player gave. Anything else in that file is moved aside first."""

import stat
from collections.abc import Callable
from pathlib import Path

from game.engine.reasons import Reason
from game.storage.file_errors import BadFile, FileNotice, StorageError, system_says
from game.storage.files import set_aside, write_whole


class RecordCopy:
    def __init__(self, path: Path, tell: Callable[[Reason], None]) -> None:
        self._path = path
        self._tell = tell
        self._ours = b""

    def for_next_game(self) -> "RecordCopy":
        """A copy at the same path, which will move this game's record aside and not overwrite it."""
        return RecordCopy(self._path, self._tell)

    def write(self, data: bytes) -> None:
        if self._holds_anything_but(self._ours, data):
            self._tell(FileNotice.MOVED(path=str(self._path), spare=str(set_aside(self._path, mark=""))))
        write_whole(self._path, data)
        self._ours = data

    def _holds_anything_but(self, *harmless: bytes) -> bool:
        try:
            found = self._path.lstat()
            if not stat.S_ISREG(found.st_mode):
                raise StorageError(BadFile.NOT_PLAIN(path=str(self._path)))
            if found.st_size not in map(len, harmless):
                return found.st_size > 0
            return self._path.read_bytes() not in harmless
        except FileNotFoundError:
            return False
        except OSError as error:
            raise StorageError(BadFile.UNWRITABLE(path=str(self._path), error=system_says(error))) from None
