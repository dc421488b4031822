"""The folders of saved and finished games: one game, one file."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from game.engine.errors import GameError, NewerFormatError, RecordError
from game.engine.games import GAMES
from game.engine.reasons import Reason
from game.storage import background, timestamps
from game.storage.file_errors import DamagedError, FileNotice, StorageError
from game.storage.files import home, move_into, set_aside, sweep_drafts
from game.storage.json_files import read_json


class RecordFile(NamedTuple):
    path: Path
    size: int
    modified: float


class Save(NamedTuple):
    path: Path
    stamp: str
    game: str | None  # None if its file does not say
    fingerprint: str


def save_path(game_id: str) -> Path:
    return home() / "saves" / f"{game_id}.json"


def finished_path(game_id: str) -> Path:
    return home() / "games" / f"{game_id}.json"


def finished_files() -> list[RecordFile]:
    return _files_in(home() / "games")


def has_saves() -> bool:
    background.finish()
    return bool(_files_in(home() / "saves"))


def saves() -> list[Save]:
    """Newest first, and of several copies of one save only one."""
    background.finish()
    found: dict[str, Save] = {}
    for save, _ in read_saves():
        found.setdefault(save.fingerprint, save)
    return sorted(found.values(), key=lambda save: save.stamp, reverse=True)


def read_saves() -> Iterator[tuple[Save, object]]:
    """Every file among the saves with what it holds, so that of several copies the original comes first."""
    for file in sorted(_files_in(home() / "saves"), key=lambda file: file.modified):
        try:
            raw = read_json(file.path)
        except GameError:
            raw = str(file.path)  # which is said when somebody tries to open it
        game = _inside(raw, "rules", "game")
        known = game if isinstance(game, str) and game in GAMES else None
        yield Save(file.path, stamp_of(raw, file), known, fingerprint(raw)), raw


def throw_away(path: Path) -> Path:
    """Into deleted/games or deleted/saves, which nothing reads and nothing empties. Gives where it is now."""
    return move_into(path, home() / "deleted" / path.parent.name, path.name)


def put_back(thrown: Path, original: Path) -> None:
    move_into(thrown, original.parent, original.name)


def stamp_of(raw: object, file: RecordFile) -> str:
    return timestamps.stamp_of(_inside(raw, "table", "id"), file.modified)


def fingerprint(raw: object) -> str:
    """The same for a record and for its copies, however they are named, spaced or encoded."""
    return blake2b(json.dumps(raw, sort_keys=True).encode(), digest_size=8).hexdigest()


def give_up_on(path: Path, error: GameError) -> Reason:
    """Deal with one of the player's records that would not load. Gives what to tell them."""
    if isinstance(error, DamagedError | RecordError) and not isinstance(error, NewerFormatError):
        with suppress(StorageError):
            return FileNotice.GAME_SET_ASIDE(spare=set_aside(path).name, cause=error.reason)
    return FileNotice.GAME_LEFT_ALONE(name=path.name, cause=error.reason)


def sweep_home() -> None:
    for folder in ("", "saves", "games", "crashes"):
        sweep_drafts(home() / folder)


def _inside(raw: object, *keys: str) -> object:
    for key in keys:
        raw = raw.get(key) if isinstance(raw, dict) else None
    return raw


def _files_in(folder: Path) -> list[RecordFile]:
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            # macOS leaves "._NAME" beside each file on some disks.
            if entry.name.lower().endswith(".json") and not entry.name.startswith("._") and entry.is_file():
                with suppress(FileNotFoundError):  # another copy of the game has just moved it
                    files.append(RecordFile(folder / entry.name, entry.stat().st_size, entry.stat().st_mtime))
    return files
