"""The host's own dares: a text file, with one on each line."""

import os
import re
from enum import auto
from pathlib import Path

from game.engine.reasons import Cause
from game.storage.file_errors import BadFile, StorageError, system_says
from game.storage.files import home, write_whole

LONGEST_DARE = 140
_LARGEST_FILE = 1_000_000
_BULLET = re.compile(r"^([-*•–]|\d+[.)])\s+")


class BadDares(Cause):
    NOT_PLAIN_TEXT = auto()
    TOO_LONG = auto()


def dares_path() -> Path:
    return home() / "dares.txt"


def read_dares(path: Path) -> list[str]:
    found = {number: _dare_on(line) for number, line in enumerate(_lines_of(path), start=1)}
    for number, dare in found.items():
        if len(dare) > LONGEST_DARE:
            raise StorageError(BadDares.TOO_LONG(line=number, most=LONGEST_DARE))
    return list(dict.fromkeys(filter(None, found.values())))


def add_dares(dares: list[str]) -> None:
    lines = _lines_of(dares_path())
    known = set(map(_dare_on, lines))
    _write([*lines, *(dare for dare in dares if _dare_on(dare) not in known)])


def remove_dare(dare: str) -> None:
    _write([line for line in _lines_of(dares_path()) if _dare_on(line) != dare])


def _dare_on(line: str) -> str:
    words = "".join(letter for letter in " ".join(line.split()) if letter >= " " and not "\x7f" <= letter <= "\x9f")
    return _BULLET.sub("", words.lstrip("\ufeff"))


def _lines_of(path: Path) -> list[str]:
    if not os.path.lexists(path):
        return []
    from charset_normalizer import from_bytes  # only now: few have such a file

    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise StorageError(BadFile.UNREADABLE(error=system_says(error))) from None
    if len(data) > _LARGEST_FILE:
        raise StorageError(BadFile.TOO_LARGE(megabytes=_LARGEST_FILE // 1_000_000))
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_16_le", "cp1252"], threshold=0.6).best()
    if text is None or "\0" in str(text) or str(text).startswith("{\\rtf"):
        raise StorageError(BadDares.NOT_PLAIN_TEXT())
    return str(text).splitlines()


def _write(lines: list[str]) -> None:
    write_whole(Path(os.path.realpath(dares_path())), "".join(f"{line}\n" for line in lines).encode())
