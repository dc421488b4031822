"""Reading JSON as people save it, with a reason for whatever is wrong."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.reading import Json
from game.engine.reasons import Reason
from game.storage.file_errors import BadFile, DamagedError, StorageError, system_says

LARGEST_FILE = 10_000_000


def _refuse(key: str) -> object:
    raise DamagedError(BadFile.KEY_TWICE(key=key[:40]))


def read_bytes(path: Path, limit: int | None = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(-1 if limit is None else limit + 1)
    except OSError as error:
        raise StorageError(BadFile.UNREADABLE(error=system_says(error))) from None
    if limit is not None and len(data) > limit:
        raise DamagedError(BadFile.TOO_LARGE(megabytes=limit // 1_000_000))
    return data


def read_json(path: Path, ambiguous: Callable[[str], object] = _refuse, limit: int | None = LARGEST_FILE) -> object:
    """`ambiguous` gives the value of a key that has two different ones."""
    data = read_bytes(path, limit)
    if not data:
        raise DamagedError(BadFile.EMPTY())
    try:
        return json.loads(data, object_pairs_hook=partial(_unique_keys, ambiguous))
    except UnicodeDecodeError:
        raise DamagedError(BadFile.NOT_TEXT()) from None
    except json.JSONDecodeError as error:
        raise DamagedError(_json_fault(error)) from None
    except RecursionError:
        raise DamagedError(BadFile.TOO_DEEP()) from None
    except ValueError:
        raise DamagedError(BadFile.LONG_NUMBER()) from None


def _json_fault(error: json.JSONDecodeError) -> Reason:
    if "\0" in error.doc:
        return BadFile.BINARY()
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return BadFile.CUT_OFF()
    return BadFile.NOT_JSON(line=error.lineno, column=error.colno, error=error.msg.removesuffix(" at").lower())


def _unique_keys(ambiguous: Callable[[str], object], pairs: list[tuple[str, object]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        found[key] = ambiguous(key) if key in found and found[key] != value else value
    return found
