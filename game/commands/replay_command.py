"""The replay command: prints the final position of each record."""

import json
from argparse import Namespace
from pathlib import Path

from game.engine.errors import GameError, RecordError
from game.engine.games import check_seat
from game.engine.reading import Json, read_record, unknown_options
from game.engine.views import view_of
from game.engine.writing import ViewWriter, position_json
from game.english import sentence, tell
from game.resources import read_toml
from game.storage.file_errors import FileNotice
from game.storage.json_files import read_json


def run(args: Namespace) -> int:
    refused = False
    for path in args.files:
        result = replay(path, args.seat)
        refused |= "error" in result
        print(json.dumps(result) if args.json else _text(path, result))
    return int(refused)


def replay(path: Path, seat: int | None = None) -> Json:
    try:
        raw = read_json(path)
        position = read_record(raw).position
        assert isinstance(raw, dict)
        for warning in unknown_options(raw):
            tell(FileNotice.ABOUT_A_FILE(path=str(path), cause=warning))
        if seat is None:
            return position_json(position)
        check_seat(position, seat)
        return ViewWriter().write(view_of(position, seat))
    except GameError as error:
        return {"error": sentence(error.reason), "action": error.action if isinstance(error, RecordError) else None}


def _text(path: Path, result: Json) -> str:
    if "error" in result:
        return f"{path}: {result['error']}"
    lines = [f"{path}:"]
    for key, value in result.items():
        if key in ("hands", "events"):
            lines += [f"  {key}:", *(f"    {index}: {_words(item)}" for index, item in enumerate(value))]
        else:
            lines.append(f"  {key.replace('_', ' ')}: {_words(value)}")
    return "\n".join(lines)


def _words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(item)}" for key, item in value.items())
    nothing: str = read_toml("commands.toml")["replay_report"]["nothing"]
    if isinstance(value, list):
        return " ".join(map(_words, value)) or nothing
    return nothing if value is None else str(value)
