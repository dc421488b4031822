"""Game records on disk: one game, one file."""

from pathlib import Path

import msgspec

from game.engine.reading import Json
from game.storage.files import home, write_whole


def path_of_game(game_id: str) -> Path:
    return home() / "games" / f"{game_id}.json"


def write_record(path: Path, record: Json) -> None:
    """One key to a line and one action to a line, for people who read and edit records."""
    encode = msgspec.json.encode
    lines = [b" %b: %b" % (encode(key), encode(value)) for key, value in record.items() if key != "actions"]
    actions = b",".join(b"\n  " + encode(action) for action in record["actions"])
    write_whole(path, b'{\n%b,\n "actions": [%b\n ]\n}\n' % (b",\n".join(lines), actions))
