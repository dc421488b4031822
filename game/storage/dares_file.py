"""The host's own dares: a text file in UTF-8 or UTF-16, with one on each line."""

import json
import os
import re
from collections.abc import Iterable
from enum import auto
from pathlib import Path
from typing import NamedTuple

from game.engine.reasons import Cause, Reason
from game.plain_text import one_line
from game.storage.file_errors import StorageError
from game.storage.files import home, write_whole
from game.storage.json_files import read_bytes
from game.storage.locks import FileLock
from game.storage.salvage import summary_of

LONGEST_DARE = 140
_BULLET = re.compile(r"^([-*•–]|\d+[.)])\s+")
_NOT_PLAIN_TEXT = re.compile(r"[\0-\x08]|\A\{\\rtf")


class BadDares(Cause):
    NOT_PLAIN_TEXT = auto()
    NOT_UNICODE = auto()
    TOO_LONG = auto()


class DareList(NamedTuple):
    dares: list[str]
    too_long: list[int]  # the numbers of the lines that are left out

    @property
    def warning(self) -> Reason | None:
        lines = summary_of([str(number) for number in self.too_long])
        return BadDares.TOO_LONG(lines=lines, most=LONGEST_DARE) if lines else None


def dares_path() -> Path:
    return home() / "dares.txt"


def read_own_dares() -> DareList:
    return dares_in(_own_lines())


def read_dares(path: Path) -> DareList:
    """Read a file that the player has dropped on the window."""
    return dares_in(decode_dares(read_bytes(path)).splitlines())


def dares_in(lines: Iterable[str]) -> DareList:
    found = [_dare_on(line) for line in lines]
    return DareList(
        list(dict.fromkeys(dare for dare in found if 0 < len(dare) <= LONGEST_DARE)),
        [number for number, dare in enumerate(found, start=1) if len(dare) > LONGEST_DARE],
    )


def add_dares(dares: Iterable[str]) -> None:
    with FileLock("dares"):
        lines = _own_lines()
        known = set(map(_dare_on, lines))
        if new := [dare for dare in dares if _dare_on(dare) not in known]:
            _write([*lines, *new])


def remove_dare(dare: str) -> None:
    with FileLock("dares"):
        _write([line for line in _own_lines() if _dare_on(line) != dare])


def decode_dares(data: bytes, encoding: str | None = None) -> str:
    try:
        text = data.decode(encoding or json.detect_encoding(data))
    except UnicodeDecodeError:
        raise StorageError(BadDares.NOT_UNICODE()) from None
    if _NOT_PLAIN_TEXT.search(text):
        raise StorageError(BadDares.NOT_PLAIN_TEXT())
    return text


def _dare_on(line: str) -> str:
    return _BULLET.sub("", one_line(line.replace("\ufeff", "")))


def _own_lines() -> list[str]:
    """There is no limit on size, because the game itself may have let the file grow."""
    path = dares_path()
    return decode_dares(read_bytes(path, limit=None)).splitlines() if os.path.lexists(path) else []


def _write(lines: list[str]) -> None:
    data = "".join(f"{line}\n" for line in lines).encode()
    decode_dares(data)  # raises for what could not be read back
    write_whole(Path(os.path.realpath(dares_path())), data)
