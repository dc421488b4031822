"""history.json, a cache of summaries.

Each row has a checksum of itself and of its record's name, size and time, so a wrong or stale row is rebuilt.
"""

import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import Struct

from game.history.summaries import Summary
from game.storage.file_errors import StorageError
from game.storage.files import write_whole
from game.storage.record_folders import RecordFile

FORMAT = 2

_UNREADABLE = (OSError, msgspec.MsgspecError, ValueError, RecursionError)


class _Versioned(Struct):
    format: int


class _Contents(_Versioned):
    games: list[msgspec.Raw]


class _Row(Summary, frozen=True):
    file: str
    seal: str


def key_of(file: RecordFile) -> str:
    return _digest(os.fsencode(f"{file.path.name} {file.size} {file.modified}"))


class SummaryCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_newer = False

    def load(self) -> dict[str, Summary]:
        """The summaries, by the `key_of` their files."""
        rows: dict[str, Summary] = {}
        with suppress(*_UNREADABLE):
            data = self._path.read_bytes()
            self._is_newer = msgspec.json.decode(data, type=_Versioned).format > FORMAT
            for raw in [] if self._is_newer else msgspec.json.decode(data, type=_Contents).games:
                with suppress(*_UNREADABLE):
                    row = msgspec.json.decode(raw, type=_Row)
                    summary = Summary(*msgspec.structs.astuple(row)[:-2])
                    if row.seal == _checksum(row.file, summary):
                        rows[row.file] = summary
        return rows

    def store(self, summaries: dict[str, Summary]) -> None:
        if not self._is_newer:
            rows = [
                msgspec.structs.asdict(each) | {"file": key, "seal": _checksum(key, each)}
                for key, each in summaries.items()
            ]
            with suppress(StorageError):  # it will be rebuilt
                write_whole(self._path, msgspec.json.encode({"format": FORMAT, "games": rows}))


def _checksum(key: str, summary: Summary) -> str:
    return _digest(msgspec.json.encode((key, summary)))


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
