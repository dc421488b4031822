"""Reading and writing JSON files."""

import json
import os
import tempfile
from itertools import count
from pathlib import Path

import platformdirs

from game.engine.errors import GameError
from game.engine.reading import Json

LARGEST_FILE = 10_000_000


class StorageError(GameError):
    """A file cannot be read or written."""


class DamagedError(StorageError):
    """A file was read, but makes no sense."""


def home() -> Path:
    moved = os.environ.get("KNEEL_BEFORE_TOD_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("kneel-before-tod", appauthor=False)


def read_json(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise StorageError(f"the file cannot be read: {_cause(error)}") from None
    if len(data) > LARGEST_FILE:
        raise DamagedError("the file is larger than 10 MB")
    if not data:
        raise DamagedError("the file is empty")
    try:
        return json.loads(data, object_pairs_hook=_unique_keys)
    except UnicodeDecodeError:
        raise DamagedError("the file is not text in UTF-8 or UTF-16") from None
    except json.JSONDecodeError as error:
        raise DamagedError(_json_fault(error)) from None
    except RecursionError:
        raise DamagedError("the file is nested too deeply") from None
    except ValueError:
        raise DamagedError("the file holds a number with too many digits") from None


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file and then swap, so that nobody ever reads half of it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".writing-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            draft.replace(path)
    except OSError as error:
        raise StorageError(f"cannot write {path}: {_cause(error)}") from None


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that it is neither read again nor overwritten."""
    spares = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    try:
        return path.rename(next(spare for spare in spares if not spare.exists()))
    except OSError as error:
        raise StorageError(f"cannot set {path.name} aside: {_cause(error)}") from None


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _json_fault(error: json.JSONDecodeError) -> str:
    if "\0" in error.doc:
        return "the file is binary, not JSON text"
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return "the file is cut off before its JSON ends"
    place = f"line {error.lineno}, column {error.colno}"
    return f"the file is not valid JSON at {place}: {error.msg.removesuffix(' at').lower()}"


def _unique_keys(pairs: list[tuple[str, object]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise DamagedError(f"the key {json.dumps(key[:40])} is given twice, with different values")
        found[key] = value
    return found
