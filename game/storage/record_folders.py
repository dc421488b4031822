"""The folders of saved and finished games: one game, one file."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from game.engine.errors import GameError, NewerFormatError, RecordError
from game.engine.games import GAMES
from game.engine.reasons import Reason
from game.storage import timestamps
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
    order: str
    game: str | None  # None if its file does not say
    fingerprint: str


def save_path(game_id: str) -> Path:
    return home() / "saves" / f"{game_id}.json"


def finished_path(game_id: str) -> Path:
    return home() / "games" / f"{game_id}.json"


def finished_files(known: Mapping[str, RecordFile] = MappingProxyType({})) -> list[RecordFile]:
    """Files in `known`, by name, are taken to be unchanged, which is much quicker in a large folder."""
    return _files_in(home() / "games", known)


def save_files() -> list[RecordFile]:
    return _files_in(home() / "saves", {})


def read_save(file: RecordFile) -> tuple[Save, object]:
    """Also returns the file's JSON. One that cannot be read is reported only when somebody tries to continue it."""
    try:
        raw = read_json(file.path)
    except GameError:
        raw = str(file.path)
    game = _inside(raw, "rules", "game")
    known = game if isinstance(game, str) and game in GAMES else None
    return Save(file.path, stamp_of(raw, file), order_of(raw, file), known, fingerprint(raw)), raw


def throw_away(path: Path) -> Path:
    """Move a record to deleted/games or deleted/saves, which the game never reads or empties. Returns its path."""
    return move_into(path, home() / "deleted" / path.parent.name, path.name)


def put_back(thrown: Path, original: Path) -> None:
    move_into(thrown, original.parent, original.name)


def stamp_of(raw: object, file: RecordFile) -> str:
    return timestamps.stamp_of(_inside(raw, "table", "id"), file.modified)


def order_of(raw: object, file: RecordFile) -> str:
    """A game's place in the order of games. Where a record does not give one, it is its time."""
    order = _inside(raw, "table", "order")
    return order if timestamps.is_stamp(order) else stamp_of(raw, file)


def fingerprint(raw: object) -> str:
    """The same for a record and for its copies, however they are named, spaced or encoded."""
    return blake2b(json.dumps(raw, sort_keys=True).encode(), digest_size=8).hexdigest()


def give_up_on(path: Path, error: GameError) -> Reason:
    """Set a record that would not load aside, if it is damaged. Returns what to tell the player."""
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


def _files_in(folder: Path, known: Mapping[str, RecordFile]) -> list[RecordFile]:
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name in known:
                files.append(known[entry.name])
            # macOS leaves "._NAME" beside each file on some disks.
            elif entry.name.lower().endswith(".json") and not entry.name.startswith("._") and entry.is_file():
                with suppress(FileNotFoundError):  # another copy of the game has just moved it
                    files.append(RecordFile(folder / entry.name, entry.stat().st_size, entry.stat().st_mtime))
    return files
