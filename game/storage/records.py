"""Game records on disk: one game, one file."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from game.engine.errors import GameError, NewerFormatError, RecordError
from game.engine.reading import Json
from game.storage.files import DamagedError, StorageError, home, set_aside, write_whole


def save_path(game_id: str) -> Path:
    return home() / "saves" / f"{game_id}.json"


def finished_path(game_id: str) -> Path:
    return home() / "games" / f"{game_id}.json"


def save_ids() -> list[str]:
    """Newest first."""
    return sorted(_ids("saves"), reverse=True)


def finished_ids() -> set[str]:
    return _ids("games")


def _ids(folder: str) -> set[str]:
    try:
        return {
            entry.name.removesuffix(".json") for entry in os.scandir(home() / folder) if entry.name.endswith(".json")
        }
    except OSError:
        return set()


def drop_save(game_id: str) -> None:
    """Once its game is safe in another file."""
    with suppress(OSError):
        save_path(game_id).unlink()


def give_up_on(path: Path, error: GameError) -> str:
    """Deal with one of the player's records that would not load. Gives the message for them."""
    if isinstance(error, DamagedError | RecordError) and not isinstance(error, NewerFormatError):
        with suppress(StorageError):
            return f"A stored game is damaged, and is set aside as {set_aside(path).name}: {error}."
    return f"The stored game {path.name} is left as it is: {error}."


def write_record(path: Path, record: Json) -> None:
    """One key to a line and one action to a line, for people who read and edit records."""
    encode = msgspec.json.encode
    lines = [b" %b: %b" % (encode(key), encode(value)) for key, value in record.items() if key != "actions"]
    actions = b",".join(b"\n  " + encode(action) for action in record["actions"])
    write_whole(path, b'{\n%b,\n "actions": [%b\n ]\n}\n' % (b",\n".join(lines), actions))
