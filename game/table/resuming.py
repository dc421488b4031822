"""Going on from a record on disk."""

from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.ai.decision import Cues
from game.engine.errors import RecordError
from game.engine.reading import Record, read_record
from game.storage.files import read_json


class _TableKeys(Struct):
    seed: int | None = None


class _ActionKeys(Struct):
    cues: Cues | None = None


class _AddedKeys(Struct):
    """What a table adds to a record. Its seats are left unread: a record never decides which bots are loaded."""

    table: _TableKeys | None = None
    actions: list[_ActionKeys] = []


class Resumed(NamedTuple):
    record: Record
    seed: int | None
    cues: dict[int, Cues]


def read_resumed(path: Path) -> Resumed:
    raw = read_json(path)
    record = read_record(raw)
    try:
        added = msgspec.convert(raw, _AddedKeys)
    except msgspec.ValidationError as error:
        raise RecordError(f"the record's table keys are wrong: {error}") from None
    cues = {index: action.cues for index, action in enumerate(added.actions) if action.cues}
    return Resumed(record, added.table.seed if added.table else None, cues)
