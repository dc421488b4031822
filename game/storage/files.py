"""Writing and moving files so that nothing in them is lost."""

import os
import re
import time
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

import platformdirs

from game.storage.file_errors import BadFile, StorageError, system_says

_DRAFT = re.compile(r"\.writing-\w+")
_STALE_AFTER = 5  # seconds; a younger draft may be another running copy's
_TRIES = 10
_PAUSE = 0.05


def home() -> Path:
    moved = os.environ.get("KNEEL_BEFORE_TOD_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("kneel-before-tod", appauthor=False)


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file, flush, and only then swap: neither a reader nor a power cut can find half a file."""
    draft = path.parent / f".writing-{os.urandom(6).hex()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise StorageError(BadFile.UNWRITABLE(path=str(path), error=system_says(error))) from None
    _flush_folder(path.parent)


def set_aside(path: Path, mark: str = "damaged-") -> Path:
    """Rename a file to the first free one of FILE.1, FILE.2 and so on, with `mark` before the number."""
    try:
        _replace(path, spare := _free_name(path, mark))
    except OSError as error:
        raise StorageError(BadFile.UNMOVABLE(path=str(path), error=system_says(error))) from None
    return spare


def move_into(path: Path, folder: Path, name: str) -> Path:
    """Move a file into a folder as `name`. If that is taken, a number goes before its extension."""
    names = chain([name], (f"{Path(name).stem}-{number}{Path(name).suffix}" for number in count(2)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _replace(path, moved := next(folder / each for each in names if not os.path.lexists(folder / each)))
    except OSError as error:
        raise StorageError(BadFile.NOT_MOVED(path=str(path), error=system_says(error))) from None
    return moved


def keep_a_copy(path: Path, mark: str = "damaged-") -> Path:
    """Copy a file that is about to be rewritten. The copy is named as by `set_aside`."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise StorageError(BadFile.UNMOVABLE(path=str(path), error=system_says(error))) from None
    write_whole(spare := _free_name(path, mark), data)
    return spare


def sweep_drafts(folder: Path) -> None:
    """Remove what killed copies of the game left half written."""
    with suppress(OSError):
        for draft in folder.glob(".writing-*"):
            if _DRAFT.fullmatch(draft.name) and time.time() - draft.lstat().st_mtime > _STALE_AFTER:
                with suppress(OSError):
                    draft.unlink()


def _free_name(path: Path, mark: str) -> Path:
    spares = (path.with_name(f"{path.name}.{mark}{number}") for number in count(1))
    return next(spare for spare in spares if not os.path.lexists(spare))


def _replace(source: Path, target: Path) -> None:
    """Rename, with retries: Windows refuses while a program such as a virus scanner has either file open."""
    for _ in range(_TRIES - 1):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(_PAUSE)
    source.replace(target)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
