"""Keeps the settings in a file that people edit, and that other copies of the game write too."""

import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from game.engine.reading import Json
from game.storage import background
from game.storage.errors import BadFile, DamagedError, FileNotice, StorageError
from game.storage.files import keep_a_copy, set_aside, write_whole
from game.storage.json_files import read_json
from game.storage.salvage import salvage, summary_of
from game.storage.settings import FORMAT, Settings

# Puts right, in place, what is of the right type and still makes no sense. It names each value that it gave up on.
Mender = Callable[[Settings], list[str]]

_AMBIGUOUS = float("nan")  # which no setting takes


class _NewerError(Exception):
    pass


class SettingsFile:
    """Loads at once. What cannot be understood is never overwritten, and a notice says what became of it."""

    def __init__(self, path: Path, mend: Mender = lambda settings: []) -> None:
        background.finish()
        self._path, self._mend = Path(os.path.realpath(path)), mend  # a link stays a link
        self._writable = True
        self._raw: Json = {}  # the file as it was last seen, unknown keys and all
        self.settings = Settings()
        try:
            self._load()
        except _NewerError:
            self._give_up()
        except StorageError as error:
            self._writable = False
            background.notices.append(FileNotice.SETTINGS_NOT_LOADED(cause=error.reason))
        self._as_stored = _plain(self.settings)

    def save(self) -> None:
        """Store what has changed here, over whatever another copy of the game has stored meanwhile."""
        background.later(partial(self._store, _plain(self.settings)))

    def _load(self) -> None:
        try:
            raw = self._read()
        except DamagedError as error:
            spare = set_aside(self._path).name
            background.notices.append(FileNotice.SETTINGS_SET_ASIDE(spare=spare, cause=error.reason))
            return
        if raw is not None:
            self.settings, self._raw = self._repair(raw)

    def _store(self, now: Json) -> None:
        if not self._writable:
            return
        try:
            raw = self._read()
        except _NewerError:
            self._give_up()
            return
        except DamagedError as error:
            raw, spare = None, set_aside(self._path).name
            background.notices.append(FileNotice.SETTINGS_REWRITTEN(spare=spare, cause=error.reason))
        latest = self._raw if raw is None else self._repair(raw)[1]
        merged = now | _with_changes(latest, self._as_stored, now)
        self._write(merged)
        self._raw, self._as_stored = merged, now

    def _read(self) -> Json | None:
        if not os.path.exists(self._path):  # noqa: PTH110 - Path.exists raises in a folder that cannot be read
            return None
        raw = read_json(self._path, ambiguous=lambda key: _AMBIGUOUS)
        if not isinstance(raw, dict):
            raise DamagedError(BadFile.NOT_AN_OBJECT())
        if isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
            raise _NewerError
        return raw

    def _repair(self, raw: Json) -> tuple[Settings, Json]:
        """Whatever has to change is changed in the file too, so that the player hears of it only once."""
        settings, lost = salvage(raw, Settings)
        as_read = _plain(settings)
        lost += self._mend(settings)
        mended = _with_changes(raw, as_read, _plain(settings))
        try:
            if lost:
                spare = keep_a_copy(self._path).name
                background.notices.append(FileNotice.SETTINGS_RESET(values=summary_of(lost), spare=spare))
            if lost or as_read != _plain(settings):
                self._write(mended)
        except StorageError as error:
            background.notices.append(FileNotice.NOT_SAVING(cause=error.reason))
        return settings, mended

    def _write(self, raw: Json) -> None:
        # Half a surrogate pair, under a key that is not ours, goes back as the escape that it came as.
        write_whole(self._path, f"{json.dumps(raw, indent=2, ensure_ascii=False)}\n".encode(errors="backslashreplace"))

    def _give_up(self) -> None:
        self._writable = False
        background.notices.append(FileNotice.SETTINGS_NEWER())


def _plain(settings: Settings) -> Json:
    plain: Json = json.loads(json.dumps(msgspec.to_builtins(settings)))
    return {name: value for name, value in plain.items() if value is not None}


def _with_changes(stored: Any, before: Any, after: Any) -> Any:
    """`stored`, changed wherever `after` differs from `before`, and nowhere else."""
    if before == after:
        return stored
    if all(isinstance(value, dict) for value in (stored, before, after)):
        merged = {key: value for key, value in stored.items() if key in after or key not in before}
        for key, value in after.items():
            if key not in before or value != before[key]:
                merged[key] = _with_changes(stored.get(key), before.get(key), value)
        return merged
    if all(isinstance(value, list) and len(value) == len(after) for value in (after, stored, before)):
        return list(map(_with_changes, stored, before, after))
    return after
